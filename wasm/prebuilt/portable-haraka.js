export default function(){for(var r0,_=new Uint8Array(123),e0=25;e0>=0;--e0)_[48+e0]=52+e0,_[65+e0]=e0,_[97+e0]=26+e0;_[43]=62,_[47]=63;function I0(X,T,o){for(var h0,
i,t=0,O=T,K=o.length,g0=T+(K*3>>2)-(o[K-2]=="=")-(o[K-1]=="=");t<K;t+=4)h0=_[o.charCodeAt(t+1)],i=_[o.charCodeAt(t+2)],X[O++]=_[o.charCodeAt(t)]<<2|h0>>4,O<g0&&
(X[O++]=h0<<4|i>>2),O<g0&&(X[O++]=i<<6|_[o.charCodeAt(t+3)]);return X}function j0(X){I0(r0,1024,"Y2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZRZzbGl\
jZSBpbmRleCBzdGFydHMgYXQgwA0gYnV0IGVuZHMgYXQgwAAgaW5kZXggb3V0IG9mIGJvdW5kczogdGhlIGxlbiBpcyDAEiBidXQgdGhlIGluZGV4IGlzIMAAEnJhbmdlIHN0YXJ0IGluZGV4IMAiIG91dCBvZiB\
yYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAEHJhbmdlIGVuZCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAADxyZWRhY3RlZD4AYXR0ZW1wdCB0byBkaXZpZGUgYnkgemVybwD\
tf1GqaS7DvBZHOITV+5JS1yy/ZunRzBG0y8QgENOcMA8dhY+TT6VxkAmnYPbNaw1QQwNGXO57/uf5i2PQIQI33jaJrYEtS3ivwAydTIrYWLappDRkhv0+fTVzGEQyMT0qO/G1Dh6Z1nUTEmEL3LJvSPy+dsbmyeK\
sRSnoH010X99WwkooBeXUg1vjmivrG2i6jCS3kdrPfnnzoCV8cIhloQQUooKfVEHdes4zIu88VavkxdnbXrn0l55njQZtvQr/8gh3m8eOGkAjGbNylV0H+Kgm0hVTWWz3Jy9CsE45OsH1SfrsWsjhppgcP+qulmK\
U8FexuOCAhxdqAW6ju8oAVrPt1t5eCLttgDOIZTvloPLJ9qJIe3Q+lCdb+OTsQxx8D1LqP6+qFXL1PSvQrknrN55NWgYbrf/urPRmoSKXTweVY4VME7HgEkUxmeIujhgDm3ACNR+yuiTYgsvNi8b3QH6DTqZChyg\
LqXPxYpAdV/xoLEbMNLAqXxcNkpg40UvdvtJr18R5v9tV8Mqa34YEMqfm2agZOWk6FG48/s+577Qe+vkBDikJSnfjUW/BLfMMo4FUw5F/RyHUeH2JwGG4Jc4vnBAWMFzTtRHHWLbcU3ZBcTYgesIaCquERIp16aS\
fnSbhjI9qZ+dd1WAFyPu8bFlkUKW9lsW3k9qNI+j9AAD6BAAACg=="),I0(r0,1840,"bWlkID4gbGVuCQcMDgMWBiEJBw4RAxYIIQgIDhYEEQkj"),I0(r0,1889,"AdrbGRjDwhEQy8oICdLTAD66hDIMiLaLt\
TEPuYcDPQAB4eBcXb28DA3t7FBRsbAACaihioMiK2xlxM3m705HAA4jPLmoHxEyi7eUppqFLQBcEzGO8CJ+bePSwaydv08AprUtf0GYPov02WznylITAAapxjBZb2nA8DafX5n2r4ABCQ4NCwcGDwIMBQoEAwiAA\
wgBBA4JCgIGBw8NDAULAAUKDwQJDgMIDQIHDAEGCw8PDw8PDw8PDw8PDw8PDw/vL9n9brzyhpjq6ZNp5cGQr6xCOnsRgMIRYrXJUUUYEnTniTXb74k598G0hOAGic71spVnsVS1lkKyLzuTmxeBeOXHjmXjgvUSe\
D9wIFw5IC9LEyNZz4TRng3mCYLjmzeng7If2itgitTtO426CzAZHZkovopnjBmR4iGxXMTw+YLDzUwhCx5YQDYbk28AaKgMN4hrsmEilcLjns3Bj9dlU/et0TsSicuPMq//TJnihhPg71f7NKmqP0cIBqH0SqXNN\
bf5O7KlgbciJxEjNUUHgrcQlrBsFw0UuHF3eIhjv6FYc+76UyWMwVNLq8lxSrFYPUgriyi49LLufe/FjYnoPlLNAuM7+Eye+k+gf6kcjxHs123Eg7QVr1wb2lrl2wEpLWathOcw2bpK1+gweSGUHP/VFEE8seGWy\
hEz3yQyPEXkbUhOTJfTmhtOM8Y8jw/Rt1Hw3WfePScpbrBI3xseXbczIIvRSQPuYpq9ygHbluysIyizpkzg7tVJitwPqz6zPIfh83V0q7qn19oxo5a69sqart3Whoitg5GSc/2gHuGjITeJMo0KJ0/936vatdJ+r\
xtNTEin0ifsBhevlKDjVoKicu+Q0++pQHMRbroRWOsrtR1PbIS4Iwydfl/LvyDE1IHbhIhZSe7aH1P9W4LhX7l7AFSXltioW0AlY3pdbsch0T3XBlqoyfkljYld3rC7Rf07c7V0yZl7RszGC5avra6YFPWen7AWN\
ruMlROWzgaxl718Tzi6xkZIIGCFrSr0+jQDrO4huBCJtUxGLUBpz7fmM/gJ6mGOrAenpnpesDlPoXCAVD7rIw43l9/a62Jj7/JAZ1UXqskC+ImI4hD9")}function L(X,T,o){if(X=X>>>0,o=o>>>0,X+o>r0.
length)throw"trap: invalid memory.fill";r0.fill(T,X,X+o)}function w(){throw new Error("abort")}function J(X,T,o){r0.copyWithin(X,T,T+o)}function Q0(X){var T=new ArrayBuffer(
458752),o=new Int8Array(T),h0=new Int16Array(T),i=new Int32Array(T),t=new Uint8Array(T),O=new Uint16Array(T),K=new Uint32Array(T),g0=new Float32Array(T),q0=new Float64Array(
T),Y=Math.imul,J0=Math.fround,X0=Math.abs,x0=Math.clz32,S0=Math.min,z0=Math.max,F0=Math.floor,N0=Math.ceil,O0=Math.trunc,K0=Math.sqrt,u=406080,m0=0;function W0(b,a){
b=b|0,a=a|0;var e=0,n=0,r=0,f=0,k=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0,s=0,m=0,y=0,G=0,M=0,B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0,W=0,Z=0,V=0,R=0,q=0,S=0,z=0,
F=0,n0=0,b0=0,o0=0,c0=0,u0=0,l0=0;e=u-28192|0,u=e;i:{r:{e:{f:{a:{if(b>>>0<4097){if(a>>>0<131073){n:{if(f=t[2721],f>>>0>2||(P=t[2722],P>>>0>2)||(h=t[2725],m=t[2724],
C=(h+(m>>>2|0)|0)-4|0,C>>>0>5|m&7|h>>>0>1))break n;k=t[2723],c=(k|0)!=0,h=(C<<2)+1849|0,x=t[h|0],p=t[h+1|0],U=t[h+2|0],g=t[h+3|0];t:switch(f|0){case 0:if((P|0)==
2||(c=0,k))break n;break;case 1:break t;default:break n}i[(e>>2)+4348]=m,i[(e>>2)+4349]=16,M=m<<1|3,i[(e>>2)+4350]=M,i[(e>>2)+4351]=x,i[(e>>2)+4352]=p,i[(e>>2)+
4353]=U,i[(e>>2)+4354]=g,i[(e>>2)+4355]=0,i[(e>>2)+4356]=0,i[(e>>2)+4357]=0,o[e+17432|0]=f,o[e+17433|0]=P,o[e+17434|0]=c,i[(e>>2)+4359]=0,L(e,0,17392),L(e+17456|
0,0,64),c=i[(e>>2)+4348],c>>>0>a>>>0&&(u=u-16|0,a>>>0<c>>>0&&w(),w()),r=t[e+17432|0],h=i[(e>>2)+4351],P=Y(h,i[(e>>2)+4352]-1|0),E=i[(e>>2)+4354],f=i[(e>>2)+4353],
k=(P+(Y(E,f)+7&-8)|0)+7&-8,C=w0(3072,65536,k-P|0,P),P=m0,h=w0(3072,65536,((k+h|0)+7&-8)-h|0,h),k=e+18608|0,L(k,0,256);t:{h:{w:{A:{v:{I:{if(E>>>0<65){v=(E<<2)+k|
0;g:{k:{o:{if(!r){if(!E)break k;for(r=0;i[k>>2]=w0(3072,65536,Y(r,f),f),r=r+1|0,k=k+4|0,(k|0)!=(v|0););break o}if(!E)break k;for(l=f&31,I=-1<<f^-1,E=e+18608|0,r=
0,k=0;;){if(r>>>0<f>>>0)for(A=k>>>0<=65536?65536:k;;){if((k|0)==(A|0))break g;if(n=t[k+3072|0]<<r|n,k=k+1|0,r=r+8|0,!(f>>>0>r>>>0))break}if(r=r-f|0,i[E>>2]=n&I,
n=n>>>l|0,E=E+4|0,(v|0)==(E|0))break}}for(f=f&31,k=e+18608|0,r=0;i[k>>2]=i[k>>2]+(r<<f),r=r+1|0,k=k+4|0,(v|0)!=(k|0););}if(f=e+18608|0,J(e+17520|0,f,256),i[(e>>
2)+4444]=C,i[(e>>2)+4445]=P,i[(e>>2)+4446]=h,i[(e>>2)+4447]=0,b>>>0>=c>>>0){if(i[(e>>2)+4652]=68608,i[(e>>2)+4653]=c,i[(e>>2)+4654]=C,i[(e>>2)+4655]=P,r=0,i[(e>>
2)+4656]=0,y0(e,f),v=i[(e>>2)+4348],d=i[(e>>2)+4354],n=i[(e>>2)+4353],L(f,0,2048),L(e+27312|0,0,256),L(e+27568|0,0,256),l=v>>>2|0,v>>>0<68){for(k=e+27888|0,y=e+
27904|0,E=e+27952|0,A=a-c|0,G=c+72704|0,I=Y(v,n+1|0),i[(e>>2)+4359]=1,i[(e>>2)+4360]=h;f=(e+27824|0)+(r<<3)|0,i[f>>2]=G,i[(f>>2)+1]=A,r=r+1|0,(r|0)!=4;);R=Y(n,v),
q=v&124,s=d-1|0,c=0;k:{o:{c:{u:{s:{for(;;){if((c|0)==64)break n;for(S=s>>>0>=3?3:s,f=(e+17520|0)+(c<<2)|0,r=i[(f>>2)+3],i[(e>>2)+6966]=i[(f>>2)+2],i[(e>>2)+6967]=
r,r=i[(f>>2)+1],i[(e>>2)+6964]=i[f>>2],i[(e>>2)+6965]=r,n=e+27824|0,r=d+(c^-1)|0,H=(r>>>0>=3?3:r)+1|0,z=n+(H<<3)|0,r=0;;){if(B=Y(I,r+c|0),B>>>0>A>>>0)break k;if(j=
A-B|0,j>>>0<I>>>0)break o;if(j=e+27312|0,B=G+B|0,k0(j,l,r,B,I),v>>>0>I>>>0)break c;if(r=r+1|0,i[n>>2]=v+B,i[(n>>2)+1]=R,n=n+8|0,(z|0)==(n|0))break}for(i[(e>>2)+
6980]=3,i[(e>>2)+6968]=h,i[(e>>2)+6969]=h,i[(e>>2)+6970]=h,i[(e>>2)+6971]=h,i[k>>2]=0,i[(k>>2)+1]=0,i[(k>>2)+2]=0,i[(k>>2)+3]=0,r=i[(f>>2)+1],i[y>>2]=i[f>>2],i[(y>>
2)+1]=r,r=i[(f>>2)+3],i[(y>>2)+2]=i[(f>>2)+2],i[(y>>2)+3]=r,t[e+17434|0]==1&&(f=e+27936|0,L(f,0,256),r=e+27872|0,n=i0(e,q>>>0>K[(e>>2)+4348],H,r),N(n,r+32|0,2),
$(n,f,l),A0(j,l,f,16)),r=e+27872|0,f=i0(e,0,H,r),N(f,r+32|0,2),f0(f,e+27312|0,l),n=f,f=e+27568|0,$(n,f,l),G0(e,e+27856|0,e+27824|0,H,f,l),r=0;;){if(f=Y(v,r+c|0),
f>>>0>=2049)break u;if(n=2048-f|0,n>>>0<v>>>0)break s;if(n=e+27568|0,B=e+18608|0,t0(n,l,r,B+f|0,v),f=(r|0)!=(S|0),r=r+1|0,!f)break}if(s=s-4|0,c=c+4|0,!(d>>>0>c>>>
0))break}if(i[(e>>2)+4359]=0,i[(e>>2)+6996]=4,i[(e>>2)+6984]=h,i[(e>>2)+6985]=h,i[(e>>2)+6986]=h,i[(e>>2)+6987]=h,f=E,i[f>>2]=0,i[(f>>2)+1]=0,i[(f>>2)+2]=0,i[(f>>
2)+3]=0,i[(f>>2)+4]=0,i[(f>>2)+5]=0,i[(f>>2)+6]=0,i[(f>>2)+7]=0,f=Y(v,d),f>>>0<2049){M0(e,e+27936|0,B,f,n,l),t0(n,l,0,e+17456|0,64),R=p>>>0<=1?1:p,E=x&63,q=-1<<
x^-1,S=Y(Y(g,U+1|0)+1|0,m),H=Y(M+x|0,m),z=Y(m,x),l=e+27888|0,j=e+27904|0,f=e+27328|0,U=e+27952|0,v=e+27344|0,I=Y(m,M),o0=I>>>0<8705,d=0;m:{l:{y:{for(;;){if(y=S+
Y(d,H)|0,y>>>0>a>>>0)break a;if(k=a-y|0,k>>>0<H>>>0)break v;if(I>>>0>H>>>0)break I;if(F=b>>>0>=m>>>0,!F)break i;if(i[(e>>2)+6956]=68608,i[(e>>2)+6957]=m,n=C,k=Y(
d-1|0,x),r=k&31,(k&63)>>>0>=32?(k=0,M=P>>>r|0):(k=P>>>r|0,M=((1<<r)-1&P)<<32-r|n>>>r),c=M,r=E&31,(E&63)>>>0>=32?(n=0,k=k>>>r|0):(n=k>>>r|0,k=((1<<r)-1&k)<<32-r|
c>>>r),i[(e>>2)+6958]=d?k:C,i[(e>>2)+6959]=d?n:P,i[(e>>2)+6960]=d,B=i[(e>>2)+4348],c0=i[(e>>2)+4350],n=e+17520|0,L(n,0,1088),L(e+18608|0,0,8704),y0(e,e+27824|0),
B>>>0>64)break f;if(k=i[(e>>2)+4350],k>>>0>=273)break h;if(p=i[(e>>2)+4349],A=p?31-x0(p-1^p)|0:32,!A)break A;if(G=B<<3,s=(G>>>0)/(A>>>0)|0,s>>>0>k>>>0)break w;if(g=
(s<<2)+n|0,r=0,c=0,A>>>0<=G>>>0){for(;i[n>>2]=w0(e+17456|0,B,Y(c,A),A),c=c+1|0,n=n+4|0,(g|0)!=(n|0););for(n=0;r=(p+(i[(e+17520|0)+(n<<2)>>2]^-1)|0)+r|0,n=n+1|0,
(s|0)!=(n|0););}if((k|0)!=(s|0))for(n=g+(k-s<<2)|0,c=p-1|0,A=A&31;n=n-4|0,i[n>>2]=r&c,r=r>>>A|0,(n|0)!=(g|0););if(!o0)break e;if(n=y+72704|0,I&&J(e+18608|0,n,I),
r=i[(e>>2)+4348],L(e+27568|0,0,256),A=r>>>2|0,r>>>0>=68)break t;for(u0=n+I|0,y=r&-4,s=d?M&q:h,i[(e>>2)+6968]=s,i[(e>>2)+6969]=s,i[(e>>2)+6970]=s,i[(e>>2)+6971]=
s,i[l>>2]=0,i[(l>>2)+1]=0,i[(l>>2)+2]=0,i[(l>>2)+3]=0,i[(l>>2)+4]=0,i[(l>>2)+5]=0,i[(l>>2)+6]=0,i[(l>>2)+7]=0,i[(e>>2)+6964]=-1,i[(e>>2)+6965]=-1,n=-1,i[(e>>2)+
6966]=-1,l0=r&124;;){for(i[(e>>2)+6967]=n,c=0,r=256,g=0;;){b:{G:{M:{M=(e+27856|0)+g|0,n=i[M>>2];B:{if(n){if(n>>>0>=256)break B;break b}if(n=Y(y,i[l+(c<<2)>>2]),
I>>>0<n>>>0)break r;if(G=I-n|0,G>>>0<y>>>0)break M;t0(e+27568|0,A,c,(e+18608|0)+n|0,y),n=-1,i[M>>2]=-1}for(G=c<<2,Z=G+l|0,D=G+j|0;;){if(!k){k=0;break b}if(k=k-1|
0,G=i[(e+17520|0)+(k<<2)>>2],i[Z>>2]=k,i[D>>2]=G,n=Y(k,y),I>>>0<n>>>0)break r;if(Q=I-n|0,Q>>>0<y>>>0)break G;if(k0(e+27568|0,A,c,(e+18608|0)+n|0,y),n=p+(G^-1)|0,
!(n>>>0>255))break}break b}u=u-16|0,y>>>0>G>>>0&&w(),w()}u=u-16|0,y>>>0>Q>>>0&&w(),w()}if(c=c+1|0,i[M>>2]=n,r=r>>>0>n>>>0?n:r,g=g+4|0,(g|0)==16)break}if((r|0)!=
256){b:{if(t[e+17434|0]==1){if(!r)break b;for(g=i[(e>>2)+6976],M=i[(e>>2)+6977],G=i[(e>>2)+6978],n=0,Z=i[(e>>2)+6979];c=i[(e>>2)+6970],D=i[(e>>2)+6971],Q=i[(e>>
2)+6968],V=i[(e>>2)+6969],W=i[(l>>2)+1],i[U>>2]=i[l>>2],i[(U>>2)+1]=W,W=i[(l>>2)+3],i[(U>>2)+2]=i[(l>>2)+2],i[(U>>2)+3]=W,i[(e>>2)+6840]=0,i[(e>>2)+6828]=Q,i[(e>>
2)+6829]=V,i[(e>>2)+6830]=c,i[(e>>2)+6831]=D,c=i[(e>>2)+6989],i[(e>>2)+6832]=i[(e>>2)+6988],i[(e>>2)+6833]=c,c=i[(e>>2)+6991],i[(e>>2)+6834]=i[(e>>2)+6990],i[(e>>
2)+6835]=c,D=n+g|0,i[(e>>2)+6836]=D,Q=n+M|0,i[(e>>2)+6837]=Q,V=n+G|0,i[(e>>2)+6838]=V,W=n+Z|0,i[(e>>2)+6839]=W,t[e+17434|0]==1&&(c=e+27936|0,L(c,0,256),n0=e+27312|
0,b0=i0(e,K[(e>>2)+4348]<l0>>>0,4,n0),N(b0,n0+32|0,2),$(b0,c,A),A0(e+27568|0,A,c,16)),c=i0(e,0,4,e+27312|0),i[(e>>2)+6984]=D,i[(e>>2)+6985]=Q,i[(e>>2)+6986]=V,i[(e>>
2)+6987]=W,N(c,e+27936|0,2),D=e+27568|0,f0(c,D,A),$(c,D,A),n=n+1|0,(n|0)!=(r|0););break b}if(n=i[(e>>2)+6971],i[(e>>2)+6830]=i[(e>>2)+6970],i[(e>>2)+6831]=n,n=i[(e>>
2)+6969],i[(e>>2)+6828]=i[(e>>2)+6968],i[(e>>2)+6829]=n,n=i[(l>>2)+1],i[f>>2]=i[l>>2],i[(f>>2)+1]=n,n=i[(l>>2)+3],i[(f>>2)+2]=i[(l>>2)+2],i[(f>>2)+3]=n,i[v>>2]=
0,i[(v>>2)+1]=0,i[(v>>2)+2]=0,i[(v>>2)+3]=0,n=0,i[(e>>2)+6996]=0,c=e+27936|0,J(c,e+27312|0,48),c=i0(e,0,4,c),!r)break b;for(g=i[(e>>2)+6976],M=i[(e>>2)+6977],G=
i[(e>>2)+6978],Z=i[(e>>2)+6979];i[(e>>2)+6828]=n+g,i[(e>>2)+6829]=n+M,i[(e>>2)+6830]=n+G,i[(e>>2)+6831]=n+Z,N(c,e+27312|0,2),D=e+27568|0,f0(c,D,A),$(c,D,A),n=n+
1|0,(n|0)!=(r|0););}n=i[(e>>2)+6977],c=i[(e>>2)+6978],g=i[(e>>2)+6979],i[(e>>2)+6976]=i[(e>>2)+6976]+r,i[(e>>2)+6977]=r+n,i[(e>>2)+6978]=r+c,i[(e>>2)+6979]=r+g,
c=i[(e>>2)+6965],g=i[(e>>2)+6966],n=i[(e>>2)+6967]-r|0,i[(e>>2)+6964]=i[(e>>2)+6964]-r,i[(e>>2)+6965]=c-r,i[(e>>2)+6966]=g-r;continue}break}if(i[(e>>2)+6964]=u0,
i[(e>>2)+6965]=z,k=e+27936|0,L(k,0,256),i[(e>>2)+6968]=s,i[(e>>2)+6969]=s,i[(e>>2)+6970]=s,i[(e>>2)+6971]=s,r=Y(B,c0),r>>>0>=8705)break y;if(n=i[(e>>2)+6971],i[(e>>
2)+6830]=i[(e>>2)+6970],i[(e>>2)+6831]=n,n=i[(e>>2)+6969],i[(e>>2)+6828]=i[(e>>2)+6968],i[(e>>2)+6829]=n,i[f>>2]=0,i[(f>>2)+1]=0,i[(f>>2)+2]=0,i[(f>>2)+3]=0,i[(f>>
2)+4]=0,i[(f>>2)+5]=0,i[(f>>2)+6]=0,i[(f>>2)+7]=0,i[(e>>2)+6904]=1,n=e+27568|0,J(n,e+27312|0,48),M=r,r=B>>>2|0,M0(e,n,e+18608|0,M,k,r),G0(e,e+27872|0,e+27856|0,
1,k,r),t0(k,r,0,e+17456|0,64),k=d+1|0,d=k,(k|0)==(R|0))break}if(!F)break l;if(b=b-m|0,m>>>0>b>>>0)break m;u=e+28192|0;b:{if(m){for(b=m>>>0>=64?64:m,a=m+68608|0,
k=0,r=0;r=t[a+k|0]^t[(e+17456|0)+k|0]|r,h=k+1|0,k=h,(b|0)!=(k|0););if(b=0,r&255)break b}b=1}return b|0}u=u-16|0,r>>>0>8704&&w(),w()}u=u-16|0;l:{if(b=b>>>0>=m>>>
0,b){if(b)break l;w()}w()}w()}break i}u=u-16|0,f>>>0>2048&&w(),w()}u=u-16|0,n>>>0<v>>>0&&w(),w()}u=u-16|0;u:{if(b=f>>>0<=2048,b){if(b)break u;w()}w()}w()}u=u-16|
0;c:{if(b=v>>>0<=I>>>0,b){if(b)break c;w()}w()}w()}u=u-16|0,I>>>0>j>>>0&&w(),w()}u=u-16|0;k:{if(b=A>>>0>=B>>>0,b){if(b)break k;w()}w()}w()}u=u-16|0,l>>>0>16&&w(),
w()}u=u-16|0,b>>>0<c>>>0&&w(),w()}u=u-16|0,w()}u=u-16|0,E>>>0>64&&w(),w()}w()}u=u-16|0,k>>>0<H>>>0&&w(),w()}w()}w()}u=u-16|0,k>>>0>272&&w(),w()}u=u-16|0,A>>>0>16&&
w(),w()}w()}u=u-16|0,a>>>0>131072&&w(),w()}u=u-16|0,b>>>0>4096&&w(),w()}u=u-16|0;a:{if(b=a>>>0>=y>>>0,b){if(b)break a;w()}w()}w()}u=u-16|0,B>>>0>64&&w(),w()}u=u-
16|0,I>>>0>8704&&w(),w()}u=u-16|0;r:{if(b=n>>>0<=I>>>0,b){if(b)break r;w()}w()}w()}u=u-16|0,b>>>0<m>>>0&&w(),w()}function w0(b,a,e,n){var r=0,f=0,k=0;i:{if(n)for(n=
e+n|0;;){if(f=e>>>3|0,f>>>0>=a>>>0)break i;if(k=k<<1|r>>>31,r=r<<1|(t[b+f|0]<<(e&7)&128)>>>7,e=e+1|0,(n|0)==(e|0))break}return m0=k,r}u=u-16|0,w()}function y0(b,a){
var e=0,n=0,r=0,f=0,k=0,c=0,l=0,h=0;k=u-544|0,u=k,n=i[(a>>2)+2],e=i[(a>>2)+3],r=i[(a>>2)+4],i[(b>>2)+4336]=r,i[(b>>2)+4337]=r,i[(b>>2)+4338]=r,i[(b>>2)+4339]=r,
i[(b>>2)+4340]=e,i[(b>>2)+4341]=e,i[(b>>2)+4342]=e,i[(b>>2)+4343]=e,i[(b>>2)+4344]=n,i[(b>>2)+4345]=n,i[(b>>2)+4346]=n,i[(b>>2)+4347]=n;i:{r:{e:{if(t[b+17434|0]!=
1)break e;if(e=0,L(k+288|0,0,256),c=i[(a>>2)+1],f=c>>>2|0,c>>>0>67)break r;for(r=i[a>>2];n=k+288|0,k0(n,f,e,r,c),e=e+1|0,(e|0)!=4;);for(J(k,n,256),n=0;;){if(e=n<<
4,f=e+b|0,r=e+k|0,e=i[(f>>2)+1]==i[(r>>2)+1],((e?-2147483648:0)&(i[(f>>2)+3]==i[(r>>2)+3]?-2147483648:0))==-2147483648?e=((i[f>>2]==i[r>>2]?-2147483648:0)&(i[(f>>
2)+2]==i[(r>>2)+2]?-2147483648:0))==-2147483648:e=0,e){if(n=n+1|0,(n|0)!=16)continue;break e}break}for(J(b,k,256),e=b+256|0,c=b+5952|0,f=11648;;){if(!e|(e|0)==(c|
0)){if((f|0)==17344)break e;e=b+f|0,f=f+5696|0,n=0}else n=e+5696|0;r=13;f:{a:{n:{t:switch(t[b+17433|0]-1|0){default:if(i[(b>>2)+4348]==16)break n;r=1;break;case 0:
break a;case 1:break t}i[(k>>2)+72]=r;break f}i[(k>>2)+72]=1;break f}i[(k>>2)+72]=12}r=i[(k>>2)+72],i[(e>>2)+6]=0,i[(e>>2)+7]=0,i[e>>2]=r,i[(e>>2)+1]=4,i[(e>>2)+
2]=0,i[(e>>2)+3]=0,i[(e>>2)+4]=0,e=n}}if(e=i[(b>>2)+68],i[(b>>2)+70]==(0-e|0)&i[(b>>2)+71]==(0-((e|0)!=0)|0)){r=14,e=13,f=12,n=12;e:{f:switch(t[b+17433|0]-1|0){default:
if(e=1,i[(b>>2)+4348]==16){f=1,n=1;break e}r=3;break;case 0:break e;case 1:break f}f=e,n=r}for(e=b+256|0,c=k+272|0,i[(k>>2)+68]=f,i[(k>>2)+69]=n,i[(k>>2)+70]=0,
i[(k>>2)+71]=0,h=i[(a>>2)+1],f=0,n=256;;){if(r=i[(f<<2)+c>>2],i[(e>>2)+6]=0,i[(e>>2)+7]=0,i[e>>2]=r,i[(e>>2)+1]=4,i[(e>>2)+2]=0,i[(e>>2)+3]=0,i[(e>>2)+4]=0,l=i[(b>>
2)+4348],l>>>0>h>>>0)break i;if(f=f+1|0,r=k+288|0,B0(r,i[a>>2],l),s0(e,r,64),n=n+5696|0,e=n+b|0,(n|0)==11648)break}}u=k+544|0;return}u=u-16|0,f>>>0>16&&w(),w()}
u=u-16|0,h>>>0<l>>>0&&w(),w()}function k0(b,a,e,n,r){var f=0;if(r=r>>>2|0,r=a>>>0>r>>>0?r:a,r)for(e=((e&3)<<2)+b|0,a=0;b=(a<<2)+n|0,b=t[b|0]|t[b+1|0]<<8|(t[b+2|
0]<<16|t[b+3|0]<<24),f=b&16711935,i[e+(a<<4)>>2]=f<<24|f>>>8|(b<<8|b>>>24)&16711935,a=a+1|0,(r|0)!=(a|0););}function A0(b,a,e,n){var r=0,f=0,k=0,c=0,l=0,h=0,A=0,
v=0;if(f=a>>>0>n>>>0?n:a,f)for(n=0;a=n<<4,r=a+e|0,k=i[(r>>2)+1],c=i[(r>>2)+2],l=i[(r>>2)+3],a=b+a|0,h=i[(a>>2)+1],A=i[(a>>2)+2],v=i[(a>>2)+3],i[a>>2]=i[a>>2]^i[r>>
2],i[(a>>2)+1]=k^h,i[(a>>2)+2]=c^A,i[(a>>2)+3]=l^v,a=n+1|0,n=a,(a|0)!=(f|0););}function G0(b,a,e,n,r,f){var k=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0,s=0,m=0,y=0,G=0,M=0,
B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0,W=0,Z=0,V=0,R=0,q=0;k=u-832|0,u=k,L(k,0,512),v=f<<1;i:{r:{e:{f:{a:{if(f>>>0<=16)for(U=i[(e>>2)+1],G=i[a>>2],M=i[(a>>
2)+1],B=i[(a>>2)+2],E=i[(a>>2)+3],a=f<<4,P=a+k|0,y=f<<2,j=a+r|0,Q=f<<3,x=f>>>0<9,W=a-16>>>4>>>0<f>>>0;;){if(c>>>0>=U>>>0)break a;for(h=A&31,a=0;;){if(g=(a<<3)+e|
0,l=i[(g>>2)+1],l>>>0<c>>>0)break f;if(l=l-c|0,l>>>0<y>>>0)break e;if(k0(P,f,a,i[g>>2]+c|0,y),a=a+1|0,(n|0)==(a|0))break}if(f)for(a=1<<h,Z=a&E,V=a&B,R=a&M,q=a&G,
l=0,c=r;;){if(!W)break r;if(h=l<<4,a=h+P|0,g=i[(a>>2)+3],d=i[(c>>2)+3],D=i[(a>>2)+2],s=i[(c>>2)+2],p=i[(a>>2)+1],I=i[(c>>2)+1],H=i[a>>2],m=i[c>>2],C=q?H^m:0,h=k+
h|0,i[h>>2]=m^C,m=R?p^I:0,i[(h>>2)+1]=I^m,I=s,s=V?s^D:0,i[(h>>2)+2]=I^s,I=h,h=Z?g^d:0,i[(I>>2)+3]=h^d,i[a>>2]=C^H,i[(a>>2)+1]=m^p,i[(a>>2)+2]=s^D,i[(a>>2)+3]=h^
g,l=l+1|0,a=c+16|0,c=a,(a|0)==(j|0))break}if(a=i[(b>>2)+4360],c=i[(b>>2)+4359],i[(k>>2)+140]=c?3:2,a=c?a:0,i[(k>>2)+128]=a,i[(k>>2)+129]=a,i[(k>>2)+130]=a,i[(k>>
2)+131]=a,A=A+1|0,i[(k>>2)+132]=A,i[(k>>2)+133]=A,i[(k>>2)+134]=A,i[(k>>2)+135]=A,i[(k>>2)+136]=G>>>A,i[(k>>2)+137]=M>>>A,i[(k>>2)+138]=B>>>A,i[(k>>2)+139]=E>>>
A,t[b+17434|0]==1){if(a=k+576|0,L(a,0,256),!x)break i;c=k+512|0,l=i0(b,K[(b>>2)+4348]<Q>>>0,n,c),N(l,c+32|0,2),$(l,a,v),A0(k,v,a,16)}c=k+512|0,a=i0(b,f>>>0<v>>>
0,n,c),N(a,c+32|0,2),f0(a,k,v),$(a,r,f),c=Y(f,A)<<2}u=u-16|0,v>>>0>32&&w(),w()}u=k+832|0;return}u=u-16|0;f:{if(b=c>>>0<=l>>>0,b){if(b)break f;w()}w()}w()}u=u-16|
0,l>>>0<y>>>0&&w(),w()}u=u-16|0,w()}u=u-16|0,v>>>0>16&&w(),w()}function t0(b,a,e,n,r){var f=0,k=0;if(r=r>>>2|0,r=a>>>0>r>>>0?r:a,r)for(k=((e&3)<<2)+b|0,a=0;b=(a<<
2)+n|0,e=i[k+(a<<4)>>2],f=e&16711935,e=f<<24|f>>>8|(e<<8|e>>>24)&16711935,o[b|0]=e,o[b+1|0]=e>>>8,o[b+2|0]=e>>>16,o[b+3|0]=e>>>24,a=a+1|0,(r|0)!=(a|0););}function M0(b,a,e,n,r,f){
var k=0,c=0,l=0,h=0,A=0,v=0,I=0;c=u-41280|0,u=c,J(c,i0(b,1,1,a),5696),N(c,a+32|0,2);i:{if(!t[b+17434|0]){s0(c,e,n);break i}for(;A=c+5696|0,l=A+(k<<4)|0,i[(l>>2)+
2]=0,i[(l>>2)+3]=0,i[l>>2]=0,i[(l>>2)+1]=0,k=k+1|0,(k|0)!=2176;);for(b=i0(b,1,1,a),N(b,a+32|0,2),$(b,A,n>>>2|0),k=0;b=(c+40512|0)+(k<<4)|0,i[(b>>2)+2]=0,i[(b>>2)+
3]=0,i[b>>2]=0,i[(b>>2)+1]=0,k=k+1|0,(k|0)!=48;);if(k=0,b=(n>>>0)/192|0,A=((Y(b,192)|0)!=(n|0))+b|0,!A)break i;for(a=2176,b=c+5696|0;;){if(n>>>0>=k>>>0){if(v=c+
40512|0,h=n-k|0,l=(h>>>0>=192?192:h)>>>2|0,k0(v,l,0,e+k|0,h),h=a>>>0<l>>>0,I=h?0:l,a=a-I|0,h=h?0:b,A0(v,l,h||16,h?l:0),f0(c,v,l),P0(c),b=(I<<4)+b|0,k=k+192|0,A=
A-1|0,A)continue;break i}break}u=u-16|0;r:{if(b=n>>>0>=k>>>0,b){if(b)break r;w()}w()}w()}$(c,r,f),u=c+41280|0}function i0(b,a,e,n){var r=0,f=0,k=0,c=0,l=0,h=0;return r=
u-112|0,u=r,a=Y(a,5696)+b|0,i[(a>>2)+65]=e,e=i[(b>>2)+4343],i[(r>>2)+10]=i[(b>>2)+4342],i[(r>>2)+11]=e,e=i[(b>>2)+4341],i[(r>>2)+8]=i[(b>>2)+4340],i[(r>>2)+9]=e,
e=i[(b>>2)+4345],i[(r>>2)+12]=i[(b>>2)+4344],i[(r>>2)+13]=e,e=i[(b>>2)+4347],i[(r>>2)+14]=i[(b>>2)+4346],i[(r>>2)+15]=e,e=i[(n>>2)+12],f=i[(n>>2)+5],i[(r>>2)+24]=
i[(n>>2)+4],i[(r>>2)+25]=f,f=i[(n>>2)+7],i[(r>>2)+26]=i[(n>>2)+6],i[(r>>2)+27]=f,f=O[n+34>>1],c=O[n+38>>1],l=O[n+42>>1],h=O[n+46>>1],k=i[(b>>2)+4337],i[r>>2]=i[(b>>
2)+4336],i[(r>>2)+1]=k,k=i[(b>>2)+4339],i[(r>>2)+2]=i[(b>>2)+4338],i[(r>>2)+3]=k,i[(r>>2)+6]=0,i[(r>>2)+7]=0,i[(r>>2)+4]=0,i[(r>>2)+5]=0,i[(r>>2)+16]=e,i[(r>>2)+
17]=e,i[(r>>2)+18]=e,i[(r>>2)+19]=e,b=i[(n>>2)+3],i[(r>>2)+22]=i[(n>>2)+2],i[(r>>2)+23]=b,b=i[(n>>2)+1],i[(r>>2)+20]=i[n>>2],i[(r>>2)+21]=b,b=i[(a>>2)+66],i[(a>>
2)+67]=b,i[(a>>2)+68]=b,b=a+256|0,f0(b,r,7),i[(a>>2)+67]=i[(a>>2)+68],i[r>>2]=f,i[(r>>2)+1]=c,i[(r>>2)+2]=l,i[(r>>2)+3]=h,N(b,r,2),i[(a>>2)+67]=i[(a>>2)+68],u=r+
112|0,b}function N(b,a,e){var n=0,r=0,f=0,k=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0;k=i[(b>>2)+4],n=k>>>2|0;i:{if(k>>>0<516){if(k>>>0>=508)break i;c=i[(a>>2)+1],l=i[(a>>2)+
2],v=i[(a>>2)+3],n=(n<<4)+b|0,A=i[(n>>2)+273],I=i[(n>>2)+274],g=i[(n>>2)+275],f=k<<3,r=-1>>>f^-1,h=i[a>>2],a=Y(e,24),h=h<<a,i[(n>>2)+272]=r&i[(n>>2)+272]|h>>>f,
c=c<<a,i[(n>>2)+273]=r&A|c>>>f,l=l<<a,i[(n>>2)+274]=r&I|l>>>f,A=r&g,r=v<<a,i[(n>>2)+275]=A|r>>>f,a=f&24^31,i[(n>>2)+276]=h<<1<<a,i[(n>>2)+277]=c<<1<<a,i[(n>>2)+
278]=l<<1<<a,i[(n>>2)+279]=r<<1<<a,i[(b>>2)+4]=e+k;return}u=u-16|0;r:{if(b=n>>>0<=128,b){if(b)break r;w()}w()}w()}u=u-16|0,128-n>>>0<2&&w(),w()}function f0(b,a,e){
var n=0,r=0,f=0,k=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0,s=0,m=0;n=i[(b>>2)+4],r=n>>>2|0;i:{if(n>>>0<516){if(f=128-r|0,f>>>0<=e>>>0)break i;if(i[(b>>2)+4]=n+(e<<2),b=((r<<
4)+b|0)+1088|0,r=n<<3&24,n=-1>>>r^-1,f=i[b>>2]&n,l=n&i[(b>>2)+1],h=n&i[(b>>2)+2],A=n&i[(b>>2)+3],e)for(n=r^31;k=v<<4,c=k+a|0,I=i[(c>>2)+1],g=i[(c>>2)+2],s=i[(c>>
2)+3],k=b+k|0,m=f,f=i[c>>2],i[k>>2]=m|f>>>r,i[(k>>2)+1]=I>>>r|l,i[(k>>2)+2]=g>>>r|h,i[(k>>2)+3]=s>>>r|A,f=f<<1<<n,l=I<<1<<n,h=g<<1<<n,A=s<<1<<n,v=v+1|0,(v|0)!=(e|
0););b=b+(e<<4)|0,i[b>>2]=f,i[(b>>2)+1]=l,i[(b>>2)+2]=h,i[(b>>2)+3]=A;return}u=u-16|0;r:{if(b=r>>>0<=128,b){if(b)break r;w()}w()}w()}u=u-16|0,f>>>0<e+1>>>0&&w(),
w()}function $(b,a,e){var n=0,r=0,f=0,k=0,c=0,l=0,h=0,A=0;r=i[(b>>2)+4],f=r>>>2|0;i:{if(r>>>0<512){if(c=b+1088|0,n=c+(f<<4)|0,h=i[(n>>2)+1],l=i[(n>>2)+2],A=i[(n>>
2)+3],k=r<<3,r=-1>>>k^-1,k=31<<(k&24^24),i[n>>2]=r&i[n>>2]|k,i[(n>>2)+1]=k|r&h,i[(n>>2)+2]=k|r&l,i[(n>>2)+3]=k|r&A,r=f,n=f+1|0,f=n&7?(n&248)+8|0:n,r>>>0>=f>>>0|
f>>>0>=129)break i;if(r=c+(f<<4)|0,(n|0)!=(f|0))for(n=c+(n<<4)|0;i[(n>>2)+2]=0,i[(n>>2)+3]=0,i[n>>2]=0,i[(n>>2)+1]=0,n=n+16|0,(r|0)!=(n|0););for(n=r-12|0,k=i[n>>
2],c=r-8|0,h=i[c>>2],l=r-4|0,A=i[l>>2],r=r-16|0,i[r>>2]=i[r>>2]|128,i[n>>2]=k|128,i[c>>2]=h|128,i[l>>2]=A|128,n=0;E0(b,n,f,a,e),n=n+1|0,n>>>0<K[(b>>2)+1];);i[(b>>
2)+4]=i[(b>>2)+3];return}u=u-16|0,w()}u=u-16|0;i:{r:{if(n>>>0<=128){if(f>>>0>128)break r;if(n>>>0<=f>>>0)break i;w()}w()}w()}w()}function Z0(b){b=b|0;var a=0,e=0;
a=u-512|0,u=a;i:{if(b=b+3&-4,b>>>0<65537){if(L(a,0,512),e=b+7>>>2&65534,e>>>0>=33)break i;$(203776,a,e),t0(a,e,0,3072,b),u=a+512|0;return}u=u-16|0,b>>>0>65536&&
w(),w()}u=u-16|0,e>>>0>32&&w(),w()}function L0(b,a){b=b|0,a=a|0;var e=0,n=0,r=0,f=0,k=0,c=0,l=0,h=0,A=0;c=u+-64|0,u=c;i:{r:{e:{f:{a:{if(b>>>0<4097){if(a>>>0>=131073)
break a;if(r=3,l=t[2721],l>>>0>2||(n=t[2722],n>>>0>2)||(f=t[2725],e=t[2724],k=(f+(e>>>2|0)|0)-4|0,k>>>0>5|e&7|f>>>0>1))break e;r=(k<<2)+1849|0,f=t[r|0],k=t[r+1|
0],h=t[r+2|0],A=t[r+3|0],r=3;n:switch(l|0){case 0:if((n|0)==2||t[2723]|(n|0)!=2)break e;break f;case 1:break n;default:break e}if((n|0)==2)break f;break e}u=u-16|
0,b>>>0>4096&&w(),w()}u=u-16|0,a>>>0>131072&&w(),w()}if(!l||(J(2776,2720,40),r=2,n=e<<1,(n|0)!=(b|0))||(r=1,(Y(e,Y(h+1|0,A)+1|0)+Y(k,Y(e,f+(n|3)|0))|0)!=(a|0)))
break e;if(a>>>0<e>>>0)break r;r=0,i[690]=14,i[691]=(Y(h,A)+7>>>3)+(Y(f,k-1|0)+7>>>3)+(f+7>>>3),i[692]=0,i[693]=0,B0(c,68608,e);f:{a:{if(a=i[692],a>>>0<257){if(n=
256-a|0,n>>>0<64)break a;J(a+2816|0,c,64),i[692]=a- -64;break f}break i}u=u-16|0,n>>>0<64&&w(),w()}f:{a:{if(a=i[692],a>>>0<257){if(n=256-a|0,n>>>0<e>>>0)break a;
e&&J(a+2816|0,72704,e),i[692]=a+e;break f}break i}u=u-16|0,e>>>0>n>>>0&&w(),w()}n=e+68608|0,b=b-e|0;f:{a:{if(a=i[692],a>>>0<257){if(e=256-a|0,e>>>0<b>>>0)break a;
b&&J(a+2816|0,n,b),i[692]=b+a;break f}break i}u=u-16|0,b>>>0>e>>>0&&w(),w()}}return u=c- -64|0,r|0}u=u-16|0,a>>>0<e>>>0&&w(),w()}u=u-16|0;i:{if(b=a>>>0<=256,b){
if(b)break i;w()}w()}w()}function B0(b,a,e){var n=0;n=u+-64|0,u=n,L(n,0,64);i:{if(e>>>0<65){if(e&&J(n,a,e),(e|0)!=64)break i;u=u-16|0,w()}u=u-16|0,e>>>0>64&&w(),
w()}o[e+n|0]=31,o[(e|31)+n|0]=128,J(b,n,64),u=n- -64|0}function V0(b){return b=b|0,i[50950]=0,i[50951]=0,i[50944]=b,i[50945]=4,i[50946]=0,i[50947]=0,i[50948]=0,
i[50945]=1,b-13>>>0<2|0}function T0(b){b=b|0,b>>>0>=65537&&(u=u-16|0,b>>>0>65536&&w(),w()),s0(203776,3072,b)}function s0(b,a,e){var n=0,r=0,f=0,k=0,c=0,l=0;if(f=
u-16|0,u=f,e)for(;;){if(c=e>>>0>=192?192:e,r=c&252,k=r+a|0,n=a,r)for(;r=t[n|0]|t[n+1|0]<<8|(t[n+2|0]<<16|t[n+3|0]<<24),l=r&16711935,r=l<<24|l>>>8|(r<<8|r>>>24)&
16711935,i[f>>2]=r,i[(f>>2)+1]=r,i[(f>>2)+2]=r,i[(f>>2)+3]=r,f0(b,f,1),n=n+4|0,(k|0)!=(n|0););if(e=e-c|0,n=c&3,n)for(r=n+k|0;n=t[k|0],i[f>>2]=n,i[(f>>2)+1]=n,i[(f>>
2)+2]=n,i[(f>>2)+3]=n,N(b,f,1),n=k+1|0,k=n,(n|0)!=(r|0););if(a=a+c|0,P0(b),!e)break}u=f+16|0}function R0(){return 2720}function E0(b,a,e,n,r){var f=0,k=0,c=0,l=0,
h=0,A=0,v=0,I=0,g=0,s=0,m=0,y=0,G=0,M=0,B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0,W=0,Z=0,V=0,R=0,q=0,S=0,z=0,F=0;f=u-160|0,u=f;i:{r:{e:{if(e>>>0<129){if(p=
b+3136|0,H=a&3,h=((H<<6)+b|0)+32|0,a=b+1088|0,!n)break e;J(f,h,64);f:{a:{if(i[b>>2]!=13){if(b=e<<4&3968,b)for(b=b+a|0;v0(a,8,H,f),a0(p,f,4),a=a+128|0,(b|0)!=(a|
0););break a}if(b=i[(b>>2)+4],i[(f>>2)+20]=0,i[(f>>2)+21]=0,i[(f>>2)+22]=0,i[(f>>2)+23]=0,i[(f>>2)+36]=0,i[(f>>2)+37]=0,i[(f>>2)+38]=0,i[(f>>2)+39]=0,b>>>0>511)
break f;if(c=b>>>2|0,e=(c<<4)+a|0,b=i[(f>>2)+39],i[(e>>2)+2]=i[(f>>2)+38],i[(e>>2)+3]=b,b=i[(f>>2)+37],i[e>>2]=i[(f>>2)+36],i[(e>>2)+1]=b,(c|0)==127)break i;for(b=
i[(f>>2)+39],i[(e>>2)+6]=i[(f>>2)+38],i[(e>>2)+7]=b,b=i[(f>>2)+37],i[(e>>2)+4]=i[(f>>2)+36],i[(e>>2)+5]=b,v0(a,c+2|0,H,f),J(f- -64|0,f,64),a0(p,f,(c|0)==8?2:4);b=
y<<4,h=b+(f- -64|0)|0,v=t[h+1|0],I=t[h+2|0],g=t[h+3|0],s=t[h+4|0],d=t[h+5|0],D=t[h+6|0],C=t[h+7|0],U=t[h+8|0],j=t[h+9|0],Q=t[h+10|0],x=t[h+11|0],W=t[h+12|0],Z=t[h+
13|0],V=t[h+14|0],R=t[h+15|0],k=b+f|0,q=t[k+1|0],S=t[k+2|0],z=t[k+3|0],m=t[k+4|0],M=t[k+5|0],B=t[k+6|0],E=t[k+7|0],F=t[k+8|0],P=t[k+9|0],A=t[k+10|0],l=t[k+11|0],
G=t[k+12|0],e=t[k+13|0],a=t[k+14|0],b=t[k+15|0],o[k|0]=t[k|0]^t[h|0],o[k+1|0]=v^q,o[k+2|0]=I^S,o[k+3|0]=g^z,o[k+4|0]=s^m,o[k+5|0]=M^d,o[k+6|0]=B^D,o[k+7|0]=E^C,
o[k+8|0]=U^F,o[k+9|0]=P^j,o[k+10|0]=A^Q,o[k+11|0]=l^x,o[k+12|0]=G^W,o[k+13|0]=e^Z,o[k+14|0]=a^V,o[k+15|0]=b^R,b=y+1|0,y=b,(b|0)!=4;);if((c|0)==8)break a;P=i[(f>>
2)+6],A=i[(f>>2)+7],l=i[(f>>2)+8],G=i[(f>>2)+9],e=i[(f>>2)+12],a=i[(f>>2)+13],b=i[(f>>2)+3],i[f>>2]=i[(f>>2)+2],i[(f>>2)+1]=b,i[(f>>2)+2]=P,i[(f>>2)+3]=A,i[(f>>
2)+4]=l,i[(f>>2)+5]=G,i[(f>>2)+6]=e,i[(f>>2)+7]=a}if(!r)break r;for(d=0,F=H<<2;;){for(b=d&1,b|!d||a0(p,f,4),D=r>>>0>=4?4:r,G=(D<<4)+n|0,r=r-D|0,d=d+1|0,i[(f>>2)+
16]=1888,b=(b<<4)+f|0,v=i[(b>>2)+1],I=i[(b>>2)+2],g=i[(b>>2)+3],c=i[(f>>2)+16],C=t[c+177|0],U=t[c+178|0],j=t[c+179|0],Q=t[c+180|0],x=t[c+181|0],W=t[c+182|0],Z=t[c+
183|0],V=t[c+184|0],R=t[c+185|0],q=t[c+186|0],S=t[c+187|0],z=t[c+188|0],m=t[c+189|0],M=t[c+190|0],B=t[c+191|0],P=t[c+176|0],s=i[b>>2],o[f+64|0]=P&s,o[f+65|0]=C&
s>>>8,o[f+66|0]=U&s>>>16,o[f+67|0]=j&s>>>24,o[f+68|0]=v&Q,o[f+69|0]=x&v>>>8,o[f+70|0]=W&v>>>16,o[f+71|0]=Z&v>>>24,o[f+72|0]=I&V,o[f+73|0]=R&I>>>8,o[f+74|0]=q&I>>>
16,o[f+75|0]=S&I>>>24,o[f+76|0]=g&z,o[f+77|0]=m&g>>>8,o[f+78|0]=M&g>>>16,o[f+79|0]=B&g>>>24,a=f+128|0,A=c+32|0,E=f- -64|0,b=0,e=u-16|0,i[(e>>2)+2]=0,i[(e>>2)+3]=
0,i[e>>2]=0,i[(e>>2)+1]=0;l=t[b+E|0],l>>>0<16&&(o[b+e|0]=t[l+A|0]),b=b+1|0,(b|0)!=16;);for(l=i[(e>>2)+3],b=i[(e>>2)+2],o[a+8|0]=b,o[a+9|0]=b>>>8,o[a+10|0]=b>>>16,
o[a+11|0]=b>>>24,o[a+12|0]=l,o[a+13|0]=l>>>8,o[a+14|0]=l>>>16,o[a+15|0]=l>>>24,l=i[(e>>2)+1],b=i[e>>2],o[a|0]=b,o[a+1|0]=b>>>8,o[a+2|0]=b>>>16,o[a+3|0]=b>>>24,o[a+
4|0]=l,o[a+5|0]=l>>>8,o[a+6|0]=l>>>16,o[a+7|0]=l>>>24,o[f+64|0]=P&s>>>4,o[f+65|0]=C&s>>>12,o[f+66|0]=U&s>>>20,o[f+67|0]=j&s>>>28,o[f+68|0]=Q&v>>>4,o[f+69|0]=x&v>>>
12,o[f+70|0]=W&v>>>20,o[f+71|0]=Z&v>>>28,o[f+72|0]=V&I>>>4,o[f+73|0]=R&I>>>12,o[f+74|0]=q&I>>>20,o[f+75|0]=S&I>>>28,o[f+76|0]=z&g>>>4,o[f+77|0]=m&g>>>12,o[f+78|
0]=M&g>>>20,o[f+79|0]=B&g>>>28,a=f+144|0,l=c+48|0,b=0,A=u-16|0,i[(A>>2)+2]=0,i[(A>>2)+3]=0,i[A>>2]=0,i[(A>>2)+1]=0;e=t[b+E|0],e>>>0<16&&(o[b+A|0]=t[e+l|0]),b=b+
1|0,(b|0)!=16;);for(e=i[(A>>2)+3],b=i[(A>>2)+2],o[a+8|0]=b,o[a+9|0]=b>>>8,o[a+10|0]=b>>>16,o[a+11|0]=b>>>24,o[a+12|0]=e,o[a+13|0]=e>>>8,o[a+14|0]=e>>>16,o[a+15|
0]=e>>>24,e=i[(A>>2)+1],b=i[A>>2],o[a|0]=b,o[a+1|0]=b>>>8,o[a+2|0]=b>>>16,o[a+3|0]=b>>>24,o[a+4|0]=e,o[a+5|0]=e>>>8,o[a+6|0]=e>>>16,o[a+7|0]=e>>>24,P=t[f+128|0]^
t[f+144|0]|(t[f+129|0]^t[f+145|0])<<8|(t[f+130|0]^t[f+146|0])<<16|(t[f+131|0]^t[f+147|0])<<24,A=t[f+132|0]^t[f+148|0]|(t[f+133|0]^t[f+149|0])<<8|(t[f+134|0]^t[f+
150|0])<<16|(t[f+135|0]^t[f+151|0])<<24,l=t[f+136|0]^t[f+152|0]|(t[f+137|0]^t[f+153|0])<<8|(t[f+138|0]^t[f+154|0])<<16|(t[f+139|0]^t[f+155|0])<<24,a=t[f+140|0]^
t[f+156|0]|(t[f+141|0]^t[f+157|0])<<8|(t[f+142|0]^t[f+158|0])<<16|(t[f+143|0]^t[f+159|0])<<24,y=0,e=0,M=0,B=0,E=0;m=y<<3,b=24-m|0,e=(P>>>b&255)<<m|e,M=(A>>>b&255)<<
m|M,B=(l>>>b&255)<<m|B,E=(a>>>b&255)<<m|E,b=y+1|0,y=b,(b|0)!=4;);for(i[(f>>2)+16]=e,i[(f>>2)+17]=M,i[(f>>2)+18]=B,i[(f>>2)+19]=E,b=n+F|0,a=0;i[b+(a<<4)>>2]=i[(f-
-64|0)+(a<<2)>>2],a=a+1|0,(D|0)!=(a|0););if(n=G,!r)break}break r}break i}u=u-16|0,e>>>0>128&&w(),w()}n=p;e:{if(!(i[(b>>2)+6]|i[(b>>2)+7])){f:{if(!H){if(e>>>0<16)
break i;if(r=i[(b>>2)+332],G=f- -64|0,L(G,0,64),r=r?256:128,r)for(r=a+r|0;v0(a,8,0,G),a0(2080,G,4),a=a+128|0,(r|0)!=(a|0););for(y=3136;c=t[f+65|0],v=t[f+66|0],I=
t[f+67|0],g=t[f+68|0],s=t[f+69|0],d=t[f+70|0],D=t[f+71|0],C=t[f+72|0],U=t[f+73|0],j=t[f+74|0],Q=t[f+75|0],x=t[f+76|0],W=t[f+77|0],Z=t[f+78|0],V=t[f+79|0],R=t[f+
80|0],q=t[f+81|0],S=t[f+82|0],z=t[f+83|0],m=t[f+84|0],M=t[f+85|0],B=t[f+86|0],E=t[f+87|0],F=t[f+88|0],P=t[f+89|0],A=t[f+90|0],l=t[f+91|0],p=t[f+92|0],G=t[f+93|0],
r=t[f+94|0],a=t[f+95|0],k=b+y|0,o[k|0]=t[f+64|0]^83,o[k+1|0]=c^83,o[k+2|0]=v^83,o[k+3|0]=I^83,o[k+4|0]=g^83,o[k+5|0]=s^83,o[k+6|0]=d^83,o[k+7|0]=D^83,o[k+8|0]=C^
83,o[k+9|0]=U^83,o[k+10|0]=j^83,o[k+11|0]=Q^83,o[k+12|0]=x^83,o[k+13|0]=W^83,o[k+14|0]=Z^83,o[k+15|0]=V^83,o[k+16|0]=R^83,o[k+17|0]=q^83,o[k+18|0]=S^83,o[k+19|0]=
z^83,o[k+20|0]=m^83,o[k+21|0]=M^83,o[k+22|0]=B^83,o[k+23|0]=E^83,o[k+24|0]=F^83,o[k+25|0]=P^83,o[k+26|0]=A^83,o[k+27|0]=l^83,o[k+28|0]=p^83,o[k+29|0]=G^83,o[k+30|
0]=r^83,o[k+31|0]=a^83,a0(2080,f- -64|0,4),y=y+32|0,(y|0)!=3776;);break f}if(e>>>0<=15)break e}e=e-16|0,L(h,0,64),a=b+1344|0}if(b=e<<4&3968,b)for(b=b+a|0;v0(a,8,
H,h),a0(n,h,4),a=a+128|0,(b|0)!=(a|0););break r}u=u-16|0;e:{if(b=e>>>0>=16,b){if(b)break e;w()}w()}w()}u=f+160|0;return}u=u-16|0,w()}function v0(b,a,e,n){var r=0,
f=0,k=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0,s=0,m=0,y=0,G=0,M=0,B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0,W=0,Z=0,V=0,R=0,q=0,S=0,z=0,F=0,n0=0,b0=0,o0=0,c0=0,u0=0,
l0=0,d0=0,D0=0,p0=0,H0=0,Y0=0,C0=0,U0=0;if(r=u-48|0,u=r,a=a>>>2|0,a)for(x=a>>>0>=4?4:a,W=e<<2;;){for(i[(r>>2)+8]=1888,c=i[(r>>2)+8],a=((Q<<6)+b|0)+W|0,l=i[a>>2],
y=i[(a>>2)+4],s=i[(a>>2)+8],f=i[(a>>2)+12],m=0,e=0,h=0,A=0,v=0;g=m<<3,a=24-g|0,e=(l>>>a&255)<<g|e,h=(y>>>a&255)<<g|h,A=(s>>>a&255)<<g|A,v=(f>>>a&255)<<g|v,a=m+1|
0,m=a,(a|0)!=4;);for(G=t[c+177|0],M=t[c+178|0],B=t[c+179|0],E=t[c+180|0],P=t[c+181|0],d=t[c+182|0],D=t[c+183|0],p=t[c+184|0],H=t[c+185|0],C=t[c+186|0],U=t[c+187|
0],j=t[c+188|0],g=t[c+189|0],m=t[c+190|0],l=t[c+191|0],s=t[c+176|0],o[r+32|0]=s&e,o[r+33|0]=G&e>>>8,o[r+34|0]=M&e>>>16,o[r+35|0]=B&e>>>24,o[r+36|0]=h&E,o[r+37|0]=
P&h>>>8,o[r+38|0]=d&h>>>16,o[r+39|0]=D&h>>>24,o[r+40|0]=A&p,o[r+41|0]=H&A>>>8,o[r+42|0]=C&A>>>16,o[r+43|0]=U&A>>>24,o[r+44|0]=v&j,o[r+45|0]=g&v>>>8,o[r+46|0]=m&
v>>>16,o[r+47|0]=l&v>>>24,y=r+32|0,I=0,a=u-16|0,i[(a>>2)+2]=0,i[(a>>2)+3]=0,i[a>>2]=0,i[(a>>2)+1]=0;f=t[I+y|0],f>>>0<16&&(o[a+I|0]=t[f+c|0]),I=I+1|0,(I|0)!=16;)
;for(I=i[(a>>2)+3],f=i[(a>>2)+2],o[r+8|0]=f,o[r+9|0]=f>>>8,o[r+10|0]=f>>>16,o[r+11|0]=f>>>24,o[r+12|0]=I,o[r+13|0]=I>>>8,o[r+14|0]=I>>>16,o[r+15|0]=I>>>24,f=i[(a>>
2)+1],a=i[a>>2],o[r|0]=a,o[r+1|0]=a>>>8,o[r+2|0]=a>>>16,o[r+3|0]=a>>>24,o[r+4|0]=f,o[r+5|0]=f>>>8,o[r+6|0]=f>>>16,o[r+7|0]=f>>>24,o[r+32|0]=s&e>>>4,o[r+33|0]=G&
e>>>12,o[r+34|0]=M&e>>>20,o[r+35|0]=B&e>>>28,o[r+36|0]=E&h>>>4,o[r+37|0]=P&h>>>12,o[r+38|0]=d&h>>>20,o[r+39|0]=D&h>>>28,o[r+40|0]=p&A>>>4,o[r+41|0]=H&A>>>12,o[r+
42|0]=C&A>>>20,o[r+43|0]=U&A>>>28,o[r+44|0]=j&v>>>4,o[r+45|0]=g&v>>>12,o[r+46|0]=m&v>>>20,o[r+47|0]=l&v>>>28,e=r+16|0,s=c+16|0,a=0,l=u-16|0,f=l,i[(f>>2)+2]=0,i[(f>>
2)+3]=0,i[f>>2]=0,i[(f>>2)+1]=0;f=t[a+y|0],f>>>0<16&&(o[a+l|0]=t[f+s|0]),a=a+1|0,(a|0)!=16;);if(f=i[(l>>2)+3],a=i[(l>>2)+2],o[e+8|0]=a,o[e+9|0]=a>>>8,o[e+10|0]=
a>>>16,o[e+11|0]=a>>>24,o[e+12|0]=f,o[e+13|0]=f>>>8,o[e+14|0]=f>>>16,o[e+15|0]=f>>>24,f=i[(l>>2)+1],a=i[l>>2],o[e|0]=a,o[e+1|0]=a>>>8,o[e+2|0]=a>>>16,o[e+3|0]=a>>>
24,o[e+4|0]=f,o[e+5|0]=f>>>8,o[e+6|0]=f>>>16,o[e+7|0]=f>>>24,Z=t[r+1|0],V=t[r+17|0],R=t[r+2|0],q=t[r+18|0],S=t[r+3|0],z=t[r+19|0],F=t[r+4|0],n0=t[r+20|0],b0=t[r+
5|0],o0=t[r+21|0],c0=t[r+6|0],u0=t[r+22|0],l0=t[r+7|0],d0=t[r+23|0],D0=t[r+8|0],p0=t[r+24|0],H0=t[r+9|0],Y0=t[r+25|0],C0=t[r+10|0],U0=t[r+26|0],c=t[r+11|0],h=t[r+
27|0],A=t[r+12|0],v=t[r+28|0],I=t[r+13|0],G=t[r+29|0],M=t[r+14|0],B=t[r+30|0],E=t[r+15|0],P=t[r+31|0],k=(Q<<4)+n|0,d=t[k+1|0],D=t[k+2|0],p=t[k+3|0],H=t[k+4|0],C=
t[k+5|0],U=t[k+6|0],j=t[k+7|0],g=t[k+8|0],m=t[k+9|0],l=t[k+10|0],y=t[k+11|0],s=t[k+12|0],f=t[k+13|0],e=t[k+14|0],a=t[k+15|0],o[k|0]=t[k|0]^(t[r|0]^t[r+16|0]),o[k+
1|0]=Z^V^d,o[k+2|0]=R^q^D,o[k+3|0]=S^z^p,o[k+4|0]=F^n0^H,o[k+5|0]=b0^o0^C,o[k+6|0]=c0^u0^U,o[k+7|0]=l0^d0^j,o[k+8|0]=D0^p0^g,o[k+9|0]=H0^Y0^m,o[k+10|0]=C0^U0^l,
o[k+11|0]=c^h^y,o[k+12|0]=A^v^s,o[k+13|0]=I^G^f,o[k+14|0]=M^B^e,o[k+15|0]=E^P^a,a=Q+1|0,Q=a,(a|0)==(x|0))break}u=r+48|0}function a0(b,a,e){var n=0,r=0,f=0,k=0,c=0,
l=0,h=0,A=0,v=0,I=0,g=0,s=0,m=0,y=0,G=0,M=0,B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0;for(r=u-32|0,i[r>>2]=1888,P=e<<1,H=e-1|0;;){for(C=(Y(P,E)<<4)+b|0,h=
0;f=((h&H)<<4)+a|0,A=t[f|0],c=t[f+1|0],k=t[f+2|0],l=t[f+3|0],I=t[f+4|0],v=t[f+5|0],g=t[f+6|0],s=t[f+7|0],m=t[f+8|0],y=t[f+9|0],G=t[f+10|0],M=t[f+11|0],B=t[f+12|
0],d=t[f+13|0],D=t[f+14|0],p=t[f+15|0],n=(h<<4)+C|0,U=i[n>>2],j=i[(n>>2)+1],Q=i[(n>>2)+2],x=i[(n>>2)+3],i[r>>2]=0,i[(r>>2)+1]=0,i[(r>>2)+2]=0,i[(r>>2)+3]=0,i[(r>>
2)+4]=0,i[(r>>2)+5]=0,i[(r>>2)+6]=0,i[(r>>2)+7]=0,n=t[A+1566|0],o[r|0]=t[A+1310|0],o[r+16|0]=n,n=t[v+1566|0],o[r+1|0]=t[v+1310|0],o[r+17|0]=n,n=t[G+1566|0],o[r+
2|0]=t[G+1310|0],o[r+18|0]=n,n=t[p+1566|0],o[r+3|0]=t[p+1310|0],o[r+19|0]=n,n=t[I+1566|0],o[r+4|0]=t[I+1310|0],o[r+20|0]=n,n=t[y+1566|0],o[r+5|0]=t[y+1310|0],o[r+
21|0]=n,n=t[D+1566|0],o[r+6|0]=t[D+1310|0],o[r+22|0]=n,n=t[l+1566|0],o[r+7|0]=t[l+1310|0],o[r+23|0]=n,n=t[m+1566|0],o[r+8|0]=t[m+1310|0],o[r+24|0]=n,n=t[d+1566|
0],o[r+9|0]=t[d+1310|0],o[r+25|0]=n,n=t[k+1566|0],o[r+10|0]=t[k+1310|0],o[r+26|0]=n,n=t[s+1566|0],o[r+11|0]=t[s+1310|0],o[r+27|0]=n,n=t[B+1566|0],o[r+12|0]=t[B+
1310|0],o[r+28|0]=n,n=t[c+1566|0],o[r+13|0]=t[c+1310|0],o[r+29|0]=n,n=t[g+1566|0],o[r+14|0]=t[g+1310|0],o[r+30|0]=n,n=t[M+1566|0],o[r+15|0]=t[M+1310|0],o[r+31|0]=
n,n=i[(r>>2)+1],A=i[(r>>2)+2],c=i[(r>>2)+3],I=i[(r>>2)+5],v=i[(r>>2)+6],g=i[(r>>2)+7],k=i[r>>2],l=i[(r>>2)+4]^(k<<24|k>>>8),i[f>>2]=(l<<24|l>>>8)^(k<<8|k>>>24)^
U^l,k=I^(n<<24|n>>>8),i[(f>>2)+1]=(k<<24|k>>>8)^(n<<8|n>>>24)^j^k,n=v^(A<<24|A>>>8),i[(f>>2)+2]=(n<<24|n>>>8)^(A<<8|A>>>24)^Q^n,n=f,f=g^(c<<24|c>>>8),i[(n>>2)+3]=
(f<<24|f>>>8)^(c<<8|c>>>24)^x^f,h=h+1|0,(P|0)!=(h|0););if(k=i[(a>>2)+2],v=i[(a>>2)+3],f=i[(a>>2)+4],h=i[(a>>2)+5],l=i[(a>>2)+6],g=i[(a>>2)+7],n=i[(a>>2)+1],i[a>>
2]=i[a>>2],i[(a>>2)+1]=f,A=n,i[(a>>2)+2]=n,c=h,i[(a>>2)+3]=c,i[(a>>2)+4]=k,i[(a>>2)+5]=l,i[(a>>2)+6]=v,(e|0)==4&&(k=i[(a>>2)+8],f=i[(a>>2)+9],s=i[(a>>2)+10],m=i[(a>>
2)+11],l=i[(a>>2)+12],h=i[(a>>2)+13],y=i[(a>>2)+14],G=i[(a>>2)+15],I=i[a>>2],n=i[(a>>2)+1],M=i[(a>>2)+5],B=i[(a>>2)+4],i[(a>>2)+12]=B,i[(a>>2)+13]=s,i[(a>>2)+14]=
M,i[(a>>2)+15]=y,i[a>>2]=v,i[(a>>2)+1]=m,i[(a>>2)+2]=g,i[(a>>2)+3]=G,i[(a>>2)+4]=k,i[(a>>2)+5]=I,i[(a>>2)+6]=l,i[(a>>2)+7]=n,i[(a>>2)+8]=f,i[(a>>2)+9]=A,i[(a>>2)+
10]=h,i[(a>>2)+11]=c),E=E+1|0,(E|0)==5)break}}function P0(b){var a=0,e=0,n=0,r=0,f=0,k=0,c=0;i:{if(a=i[(b>>2)+4],e=a>>>2|0,n=e&1073741816,n){for(a=0;E0(b,a,n,0,
a),a=a+1|0,a>>>0<K[(b>>2)+1];);for(c=e&7,k=b+1088|0,a=0;;){if(e=a+n|0,e>>>0>=128)break i;if(e=k+(e<<4)|0,f=i[(e>>2)+3],r=k+(a<<4)|0,i[(r>>2)+2]=i[(e>>2)+2],i[(r>>
2)+3]=f,f=i[(e>>2)+1],i[r>>2]=i[e>>2],i[(r>>2)+1]=f,e=(a|0)==(c|0),a=a+1|0,!!e)break}a=n<<2,n=i[(b>>2)+7],e=i[(b>>2)+6]+a|0,n=n+(a>>>0>e>>>0)|0,i[(b>>2)+6]=e,i[(b>>
2)+7]=n,a=i[(b>>2)+4]-a|0,i[(b>>2)+4]=a}i[(b>>2)+2]=a,i[(b>>2)+3]=a;return}u=u-16|0,w()}r0=t,j0(X);function $0(){return T.byteLength>>16}return{memory:Object.create(
Object.prototype,{grow:{},buffer:{get:function(){return T}}}),check:W0,finish:Z0,plan:L0,start:V0,update:T0,window:R0}}return Q0({})}
