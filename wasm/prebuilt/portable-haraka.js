export default function(){for(var r0,_=new Uint8Array(123),e0=25;e0>=0;--e0)_[48+e0]=52+e0,_[65+e0]=e0,_[97+e0]=26+e0;_[43]=62,_[47]=63;function I0(q,V,o){for(var h0,
i,k=0,O=V,K=o.length,g0=V+(K*3>>2)-(o[K-2]=="=")-(o[K-1]=="=");k<K;k+=4)h0=_[o.charCodeAt(k+1)],i=_[o.charCodeAt(k+2)],q[O++]=_[o.charCodeAt(k)]<<2|h0>>4,O<g0&&
(q[O++]=h0<<4|i>>2),O<g0&&(q[O++]=i<<6|_[o.charCodeAt(k+3)]);return q}function j0(q){I0(r0,1024,"Y2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZRZzbGl\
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
ruMlROWzgaxl718Tzi6xkZIIGCFrSr0+jQDrO4huBCJtUxGLUBpz7fmM/gJ6mGOrAenpnpesDlPoXCAVD7rIw43l9/a62Jj7/JAZ1UXqskC+ImI4hD9")}function Z(q,V,o){if(q=q>>>0,o=o>>>0,q+o>r0.
length)throw"trap: invalid memory.fill";r0.fill(V,q,q+o)}function w(){throw new Error("abort")}function R(q,V,o){r0.copyWithin(q,V,V+o)}function Q0(q){var V=new ArrayBuffer(
458752),o=new Int8Array(V),h0=new Int16Array(V),i=new Int32Array(V),k=new Uint8Array(V),O=new Uint16Array(V),K=new Uint32Array(V),g0=new Float32Array(V),q0=new Float64Array(
V),Y=Math.imul,J0=Math.fround,X0=Math.abs,x0=Math.clz32,S0=Math.min,z0=Math.max,F0=Math.floor,N0=Math.ceil,O0=Math.trunc,K0=Math.sqrt,u=406080,m0=0;function W0(n,a){
n=n|0,a=a|0;var e=0,b=0,r=0,f=0,t=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0,s=0,m=0,y=0,G=0,M=0,B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0,W=0,L=0,T=0,J=0,X=0,S=0,z=0,
N=0,n0=0,b0=0,o0=0,c0=0,u0=0,l0=0;e=u-28448|0,u=e;i:{r:{e:{f:{a:{if(n>>>0<4097){if(a>>>0<131073){n:{if(f=k[2721],f>>>0>2||(P=k[2722],P>>>0>2)||(h=k[2725],m=k[2724],
C=(h+(m>>>2|0)|0)-4|0,C>>>0>5|m&7|h>>>0>1))break n;t=k[2723],c=(t|0)!=0,h=(C<<2)+1849|0,x=k[h|0],p=k[h+1|0],U=k[h+2|0],g=k[h+3|0];t:switch(f|0){case 0:if((P|0)==
2||(c=0,t))break n;break;case 1:break t;default:break n}i[(e>>2)+4348]=m,i[(e>>2)+4349]=16,M=m<<1|3,i[(e>>2)+4350]=M,i[(e>>2)+4351]=x,i[(e>>2)+4352]=p,i[(e>>2)+
4353]=U,i[(e>>2)+4354]=g,i[(e>>2)+4355]=0,i[(e>>2)+4356]=0,i[(e>>2)+4357]=0,o[e+17432|0]=f,o[e+17433|0]=P,o[e+17434|0]=c,i[(e>>2)+4359]=0,Z(e,0,17392),Z(e+17456|
0,0,64),c=i[(e>>2)+4348],c>>>0>a>>>0&&(u=u-16|0,a>>>0<c>>>0&&w(),w()),r=k[e+17432|0],h=i[(e>>2)+4351],P=Y(h,i[(e>>2)+4352]-1|0),E=i[(e>>2)+4354],f=i[(e>>2)+4353],
t=(P+(Y(E,f)+7&-8)|0)+7&-8,C=w0(3072,65536,t-P|0,P),P=m0,h=w0(3072,65536,((t+h|0)+7&-8)-h|0,h),t=e+18608|0,Z(t,0,256);t:{h:{w:{A:{v:{I:{if(E>>>0<65){v=(E<<2)+t|
0;g:{k:{o:{if(!r){if(!E)break k;for(r=0;i[t>>2]=w0(3072,65536,Y(r,f),f),r=r+1|0,t=t+4|0,(t|0)!=(v|0););break o}if(!E)break k;for(l=f&31,I=-1<<f^-1,E=e+18608|0,r=
0,t=0;;){if(r>>>0<f>>>0)for(A=t>>>0<=65536?65536:t;;){if((t|0)==(A|0))break g;if(b=k[t+3072|0]<<r|b,t=t+1|0,r=r+8|0,!(f>>>0>r>>>0))break}if(r=r-f|0,i[E>>2]=b&I,
b=b>>>l|0,E=E+4|0,(v|0)==(E|0))break}}for(f=f&31,t=e+18608|0,r=0;i[t>>2]=i[t>>2]+(r<<f),r=r+1|0,t=t+4|0,(v|0)!=(t|0););}if(f=e+18608|0,R(e+27312|0,f,256),i[(e>>
2)+6892]=C,i[(e>>2)+6893]=P,i[(e>>2)+6894]=h,i[(e>>2)+6895]=0,n>>>0>=c>>>0){if(i[(e>>2)+4652]=68608,i[(e>>2)+4653]=c,i[(e>>2)+4654]=C,i[(e>>2)+4655]=P,r=0,i[(e>>
2)+4656]=0,y0(e,f),v=i[(e>>2)+4348],d=i[(e>>2)+4354],b=i[(e>>2)+4353],Z(f,0,2048),Z(e+27824|0,0,256),Z(e+28080|0,0,256),l=v>>>2|0,v>>>0<68){for(t=e+28400|0,y=e+
28416|0,E=e+17536|0,A=a-c|0,G=c+72704|0,I=Y(v,b+1|0),i[(e>>2)+4359]=1,i[(e>>2)+4360]=h;f=(e+28336|0)+(r<<3)|0,i[f>>2]=G,i[(f>>2)+1]=A,r=r+1|0,(r|0)!=4;);J=Y(b,v),
X=v&124,s=d-1|0,c=0;k:{o:{c:{u:{s:{for(;;){if((c|0)==64)break n;for(S=s>>>0>=3?3:s,f=(e+27312|0)+(c<<2)|0,r=i[(f>>2)+3],i[(e>>2)+7094]=i[(f>>2)+2],i[(e>>2)+7095]=
r,r=i[(f>>2)+1],i[(e>>2)+7092]=i[f>>2],i[(e>>2)+7093]=r,b=e+28336|0,r=d+(c^-1)|0,H=(r>>>0>=3?3:r)+1|0,z=b+(H<<3)|0,r=0;;){if(B=Y(I,r+c|0),B>>>0>A>>>0)break k;if(j=
A-B|0,j>>>0<I>>>0)break o;if(j=e+27824|0,B=G+B|0,k0(j,l,r,B,I),v>>>0>I>>>0)break c;if(r=r+1|0,i[b>>2]=v+B,i[(b>>2)+1]=J,b=b+8|0,(z|0)==(b|0))break}for(i[(e>>2)+
7108]=3,i[(e>>2)+7096]=h,i[(e>>2)+7097]=h,i[(e>>2)+7098]=h,i[(e>>2)+7099]=h,i[t>>2]=0,i[(t>>2)+1]=0,i[(t>>2)+2]=0,i[(t>>2)+3]=0,r=i[(f>>2)+1],i[y>>2]=i[f>>2],i[(y>>
2)+1]=r,r=i[(f>>2)+3],i[(y>>2)+2]=i[(f>>2)+2],i[(y>>2)+3]=r,k[e+17434|0]==1&&(f=e+17520|0,Z(f,0,512),r=e+28384|0,b=i0(e,X>>>0>K[(e>>2)+4348],H,r),F(b,r+32|0,2),
$(b,f,l),A0(j,l,f,32)),r=e+28384|0,f=i0(e,0,H,r),F(f,r+32|0,2),f0(f,e+27824|0,l),b=f,f=e+28080|0,$(b,f,l),G0(e,e+28368|0,e+28336|0,H,f,l),r=0;;){if(f=Y(v,r+c|0),
f>>>0>=2049)break u;if(b=2048-f|0,b>>>0<v>>>0)break s;if(b=e+28080|0,B=e+18608|0,t0(b,l,r,B+f|0,v),f=(r|0)!=(S|0),r=r+1|0,!f)break}if(s=s-4|0,c=c+4|0,!(d>>>0>c>>>
0))break}if(i[(e>>2)+4359]=0,i[(e>>2)+4392]=4,i[(e>>2)+4380]=h,i[(e>>2)+4381]=h,i[(e>>2)+4382]=h,i[(e>>2)+4383]=h,f=E,i[f>>2]=0,i[(f>>2)+1]=0,i[(f>>2)+2]=0,i[(f>>
2)+3]=0,i[(f>>2)+4]=0,i[(f>>2)+5]=0,i[(f>>2)+6]=0,i[(f>>2)+7]=0,f=Y(v,d),f>>>0<2049){M0(e,e+17520|0,B,f,b,l),t0(b,l,0,e+17456|0,64),J=p>>>0<=1?1:p,E=x&63,X=-1<<
x^-1,S=Y(Y(g,U+1|0)+1|0,m),H=Y(M+x|0,m),z=Y(m,x),l=e+28400|0,j=e+28416|0,f=e+27840|0,U=e+27328|0,v=e+27856|0,I=Y(m,M),o0=I>>>0<8705,d=0;m:{l:{y:{for(;;){if(y=S+
Y(d,H)|0,y>>>0>a>>>0)break a;if(t=a-y|0,t>>>0<H>>>0)break v;if(I>>>0>H>>>0)break I;if(N=n>>>0>=m>>>0,!N)break i;if(i[(e>>2)+7084]=68608,i[(e>>2)+7085]=m,b=C,t=Y(
d-1|0,x),r=t&31,(t&63)>>>0>=32?(t=0,M=P>>>r|0):(t=P>>>r|0,M=((1<<r)-1&P)<<32-r|b>>>r),c=M,r=E&31,(E&63)>>>0>=32?(b=0,t=t>>>r|0):(b=t>>>r|0,t=((1<<r)-1&t)<<32-r|
c>>>r),i[(e>>2)+7086]=d?t:C,i[(e>>2)+7087]=d?b:P,i[(e>>2)+7088]=d,B=i[(e>>2)+4348],c0=i[(e>>2)+4350],b=e+17520|0,Z(b,0,1088),Z(e+18608|0,0,8704),y0(e,e+28336|0),
B>>>0>64)break f;if(t=i[(e>>2)+4350],t>>>0>=273)break h;if(p=i[(e>>2)+4349],A=p?31-x0(p-1^p)|0:32,!A)break A;if(G=B<<3,s=(G>>>0)/(A>>>0)|0,s>>>0>t>>>0)break w;if(g=
(s<<2)+b|0,r=0,c=0,A>>>0<=G>>>0){for(;i[b>>2]=w0(e+17456|0,B,Y(c,A),A),c=c+1|0,b=b+4|0,(g|0)!=(b|0););for(b=0;r=(p+(i[(e+17520|0)+(b<<2)>>2]^-1)|0)+r|0,b=b+1|0,
(s|0)!=(b|0););}if((t|0)!=(s|0))for(b=g+(t-s<<2)|0,c=p-1|0,A=A&31;b=b-4|0,i[b>>2]=r&c,r=r>>>A|0,(b|0)!=(g|0););if(!o0)break e;if(b=y+72704|0,I&&R(e+18608|0,b,I),
r=i[(e>>2)+4348],Z(e+28080|0,0,256),A=r>>>2|0,r>>>0>=68)break t;for(u0=b+I|0,y=r&-4,s=d?M&X:h,i[(e>>2)+7096]=s,i[(e>>2)+7097]=s,i[(e>>2)+7098]=s,i[(e>>2)+7099]=
s,i[l>>2]=0,i[(l>>2)+1]=0,i[(l>>2)+2]=0,i[(l>>2)+3]=0,i[(l>>2)+4]=0,i[(l>>2)+5]=0,i[(l>>2)+6]=0,i[(l>>2)+7]=0,i[(e>>2)+7092]=-1,i[(e>>2)+7093]=-1,b=-1,i[(e>>2)+
7094]=-1,l0=r&124;;){for(i[(e>>2)+7095]=b,c=0,r=256,g=0;;){b:{G:{M:{M=(e+28368|0)+g|0,b=i[M>>2];B:{if(b){if(b>>>0>=256)break B;break b}if(b=Y(y,i[l+(c<<2)>>2]),
I>>>0<b>>>0)break r;if(G=I-b|0,G>>>0<y>>>0)break M;t0(e+28080|0,A,c,(e+18608|0)+b|0,y),b=-1,i[M>>2]=-1}for(G=c<<2,L=G+l|0,D=G+j|0;;){if(!t){t=0;break b}if(t=t-1|
0,G=i[(e+17520|0)+(t<<2)>>2],i[L>>2]=t,i[D>>2]=G,b=Y(t,y),I>>>0<b>>>0)break r;if(Q=I-b|0,Q>>>0<y>>>0)break G;if(k0(e+28080|0,A,c,(e+18608|0)+b|0,y),b=p+(G^-1)|0,
!(b>>>0>255))break}break b}u=u-16|0,y>>>0>G>>>0&&w(),w()}u=u-16|0,y>>>0>Q>>>0&&w(),w()}if(c=c+1|0,i[M>>2]=b,r=r>>>0>b>>>0?b:r,g=g+4|0,(g|0)==16)break}if((r|0)!=
256){b:{if(k[e+17434|0]==1){if(!r)break b;for(g=i[(e>>2)+7104],M=i[(e>>2)+7105],G=i[(e>>2)+7106],b=0,L=i[(e>>2)+7107];c=i[(e>>2)+7098],D=i[(e>>2)+7099],Q=i[(e>>
2)+7096],T=i[(e>>2)+7097],W=i[(l>>2)+1],i[U>>2]=i[l>>2],i[(U>>2)+1]=W,W=i[(l>>2)+3],i[(U>>2)+2]=i[(l>>2)+2],i[(U>>2)+3]=W,i[(e>>2)+6968]=0,i[(e>>2)+6956]=Q,i[(e>>
2)+6957]=T,i[(e>>2)+6958]=c,i[(e>>2)+6959]=D,c=i[(e>>2)+6833],i[(e>>2)+6960]=i[(e>>2)+6832],i[(e>>2)+6961]=c,c=i[(e>>2)+6835],i[(e>>2)+6962]=i[(e>>2)+6834],i[(e>>
2)+6963]=c,D=b+g|0,i[(e>>2)+6964]=D,Q=b+M|0,i[(e>>2)+6965]=Q,T=b+G|0,i[(e>>2)+6966]=T,W=b+L|0,i[(e>>2)+6967]=W,k[e+17434|0]==1&&(c=e+27312|0,Z(c,0,512),n0=e+27824|
0,b0=i0(e,K[(e>>2)+4348]<l0>>>0,4,n0),F(b0,n0+32|0,2),$(b0,c,A),A0(e+28080|0,A,c,32)),c=i0(e,0,4,e+27824|0),i[(e>>2)+6828]=D,i[(e>>2)+6829]=Q,i[(e>>2)+6830]=T,i[(e>>
2)+6831]=W,F(c,e+27312|0,2),D=e+28080|0,f0(c,D,A),$(c,D,A),b=b+1|0,(b|0)!=(r|0););break b}if(b=i[(e>>2)+7099],i[(e>>2)+6958]=i[(e>>2)+7098],i[(e>>2)+6959]=b,b=i[(e>>
2)+7097],i[(e>>2)+6956]=i[(e>>2)+7096],i[(e>>2)+6957]=b,b=i[(l>>2)+1],i[f>>2]=i[l>>2],i[(f>>2)+1]=b,b=i[(l>>2)+3],i[(f>>2)+2]=i[(l>>2)+2],i[(f>>2)+3]=b,i[v>>2]=
0,i[(v>>2)+1]=0,i[(v>>2)+2]=0,i[(v>>2)+3]=0,b=0,i[(e>>2)+6840]=0,c=e+27312|0,R(c,e+27824|0,48),c=i0(e,0,4,c),!r)break b;for(g=i[(e>>2)+7104],M=i[(e>>2)+7105],G=
i[(e>>2)+7106],L=i[(e>>2)+7107];i[(e>>2)+6956]=b+g,i[(e>>2)+6957]=b+M,i[(e>>2)+6958]=b+G,i[(e>>2)+6959]=b+L,F(c,e+27824|0,2),D=e+28080|0,f0(c,D,A),$(c,D,A),b=b+
1|0,(b|0)!=(r|0););}b=i[(e>>2)+7105],c=i[(e>>2)+7106],g=i[(e>>2)+7107],i[(e>>2)+7104]=i[(e>>2)+7104]+r,i[(e>>2)+7105]=r+b,i[(e>>2)+7106]=r+c,i[(e>>2)+7107]=r+g,
c=i[(e>>2)+7093],g=i[(e>>2)+7094],b=i[(e>>2)+7095]-r|0,i[(e>>2)+7092]=i[(e>>2)+7092]-r,i[(e>>2)+7093]=c-r,i[(e>>2)+7094]=g-r;continue}break}if(i[(e>>2)+7092]=u0,
i[(e>>2)+7093]=z,t=e+27312|0,Z(t,0,256),i[(e>>2)+7096]=s,i[(e>>2)+7097]=s,i[(e>>2)+7098]=s,i[(e>>2)+7099]=s,r=Y(B,c0),r>>>0>=8705)break y;if(b=i[(e>>2)+7099],i[(e>>
2)+6958]=i[(e>>2)+7098],i[(e>>2)+6959]=b,b=i[(e>>2)+7097],i[(e>>2)+6956]=i[(e>>2)+7096],i[(e>>2)+6957]=b,i[f>>2]=0,i[(f>>2)+1]=0,i[(f>>2)+2]=0,i[(f>>2)+3]=0,i[(f>>
2)+4]=0,i[(f>>2)+5]=0,i[(f>>2)+6]=0,i[(f>>2)+7]=0,i[(e>>2)+7032]=1,b=e+28080|0,R(b,e+27824|0,48),M=r,r=B>>>2|0,M0(e,b,e+18608|0,M,t,r),G0(e,e+28384|0,e+28368|0,
1,t,r),t0(t,r,0,e+17456|0,64),t=d+1|0,d=t,(t|0)==(J|0))break}if(!N)break l;if(n=n-m|0,m>>>0>n>>>0)break m;u=e+28448|0;b:{if(m){for(n=m>>>0>=64?64:m,a=m+68608|0,
t=0,r=0;r=k[a+t|0]^k[(e+17456|0)+t|0]|r,h=t+1|0,t=h,(n|0)!=(t|0););if(n=0,r&255)break b}n=1}return n|0}u=u-16|0,r>>>0>8704&&w(),w()}u=u-16|0;l:{if(n=n>>>0>=m>>>
0,n){if(n)break l;w()}w()}w()}break i}u=u-16|0,f>>>0>2048&&w(),w()}u=u-16|0,b>>>0<v>>>0&&w(),w()}u=u-16|0;u:{if(n=f>>>0<=2048,n){if(n)break u;w()}w()}w()}u=u-16|
0;c:{if(n=v>>>0<=I>>>0,n){if(n)break c;w()}w()}w()}u=u-16|0,I>>>0>j>>>0&&w(),w()}u=u-16|0;k:{if(n=A>>>0>=B>>>0,n){if(n)break k;w()}w()}w()}u=u-16|0,l>>>0>16&&w(),
w()}u=u-16|0,n>>>0<c>>>0&&w(),w()}u=u-16|0,w()}u=u-16|0,E>>>0>64&&w(),w()}w()}u=u-16|0,t>>>0<H>>>0&&w(),w()}w()}w()}u=u-16|0,t>>>0>272&&w(),w()}u=u-16|0,A>>>0>16&&
w(),w()}w()}u=u-16|0,a>>>0>131072&&w(),w()}u=u-16|0,n>>>0>4096&&w(),w()}u=u-16|0;a:{if(n=a>>>0>=y>>>0,n){if(n)break a;w()}w()}w()}u=u-16|0,B>>>0>64&&w(),w()}u=u-
16|0,I>>>0>8704&&w(),w()}u=u-16|0;r:{if(n=b>>>0<=I>>>0,n){if(n)break r;w()}w()}w()}u=u-16|0,n>>>0<m>>>0&&w(),w()}function w0(n,a,e,b){var r=0,f=0,t=0;i:{if(b)for(b=
e+b|0;;){if(f=e>>>3|0,f>>>0>=a>>>0)break i;if(t=t<<1|r>>>31,r=r<<1|(k[n+f|0]<<(e&7)&128)>>>7,e=e+1|0,(b|0)==(e|0))break}return m0=t,r}u=u-16|0,w()}function y0(n,a){
var e=0,b=0,r=0,f=0,t=0,c=0,l=0,h=0;t=u-544|0,u=t,b=i[(a>>2)+2],e=i[(a>>2)+3],r=i[(a>>2)+4],i[(n>>2)+4336]=r,i[(n>>2)+4337]=r,i[(n>>2)+4338]=r,i[(n>>2)+4339]=r,
i[(n>>2)+4340]=e,i[(n>>2)+4341]=e,i[(n>>2)+4342]=e,i[(n>>2)+4343]=e,i[(n>>2)+4344]=b,i[(n>>2)+4345]=b,i[(n>>2)+4346]=b,i[(n>>2)+4347]=b;i:{r:{e:{if(k[n+17434|0]!=
1)break e;if(e=0,Z(t+288|0,0,256),c=i[(a>>2)+1],f=c>>>2|0,c>>>0>67)break r;for(r=i[a>>2];b=t+288|0,k0(b,f,e,r,c),e=e+1|0,(e|0)!=4;);for(R(t,b,256),b=0;;){if(e=b<<
4,f=e+n|0,r=e+t|0,e=i[(f>>2)+1]==i[(r>>2)+1],((e?-2147483648:0)&(i[(f>>2)+3]==i[(r>>2)+3]?-2147483648:0))==-2147483648?e=((i[f>>2]==i[r>>2]?-2147483648:0)&(i[(f>>
2)+2]==i[(r>>2)+2]?-2147483648:0))==-2147483648:e=0,e){if(b=b+1|0,(b|0)!=16)continue;break e}break}for(R(n,t,256),e=n+256|0,c=n+5952|0,f=11648;;){if(!e|(e|0)==(c|
0)){if((f|0)==17344)break e;e=n+f|0,f=f+5696|0,b=0}else b=e+5696|0;r=13;f:{a:{n:{t:switch(k[n+17433|0]-1|0){default:if(i[(n>>2)+4348]==16)break n;r=1;break;case 0:
break a;case 1:break t}i[(t>>2)+72]=r;break f}i[(t>>2)+72]=1;break f}i[(t>>2)+72]=12}r=i[(t>>2)+72],i[(e>>2)+6]=0,i[(e>>2)+7]=0,i[e>>2]=r,i[(e>>2)+1]=4,i[(e>>2)+
2]=0,i[(e>>2)+3]=0,i[(e>>2)+4]=0,e=b}}if(e=i[(n>>2)+68],i[(n>>2)+70]==(0-e|0)&i[(n>>2)+71]==(0-((e|0)!=0)|0)){r=14,e=13,f=12,b=12;e:{f:switch(k[n+17433|0]-1|0){default:
if(e=1,i[(n>>2)+4348]==16){f=1,b=1;break e}r=3;break;case 0:break e;case 1:break f}f=e,b=r}for(e=n+256|0,c=t+272|0,i[(t>>2)+68]=f,i[(t>>2)+69]=b,i[(t>>2)+70]=0,
i[(t>>2)+71]=0,h=i[(a>>2)+1],f=0,b=256;;){if(r=i[(f<<2)+c>>2],i[(e>>2)+6]=0,i[(e>>2)+7]=0,i[e>>2]=r,i[(e>>2)+1]=4,i[(e>>2)+2]=0,i[(e>>2)+3]=0,i[(e>>2)+4]=0,l=i[(n>>
2)+4348],l>>>0>h>>>0)break i;if(f=f+1|0,r=t+288|0,B0(r,i[a>>2],l),s0(e,r,64),b=b+5696|0,e=b+n|0,(b|0)==11648)break}}u=t+544|0;return}u=u-16|0,f>>>0>16&&w(),w()}
u=u-16|0,h>>>0<l>>>0&&w(),w()}function k0(n,a,e,b,r){var f=0;if(r=r>>>2|0,r=a>>>0>r>>>0?r:a,r)for(e=((e&3)<<2)+n|0,a=0;n=(a<<2)+b|0,n=k[n|0]|k[n+1|0]<<8|(k[n+2|
0]<<16|k[n+3|0]<<24),f=n&16711935,i[e+(a<<4)>>2]=f<<24|f>>>8|(n<<8|n>>>24)&16711935,a=a+1|0,(r|0)!=(a|0););}function A0(n,a,e,b){var r=0,f=0,t=0,c=0,l=0,h=0,A=0,
v=0;if(f=a>>>0>b>>>0?b:a,f)for(b=0;a=b<<4,r=a+e|0,t=i[(r>>2)+1],c=i[(r>>2)+2],l=i[(r>>2)+3],a=n+a|0,h=i[(a>>2)+1],A=i[(a>>2)+2],v=i[(a>>2)+3],i[a>>2]=i[a>>2]^i[r>>
2],i[(a>>2)+1]=t^h,i[(a>>2)+2]=c^A,i[(a>>2)+3]=l^v,a=b+1|0,b=a,(a|0)!=(f|0););}function G0(n,a,e,b,r,f){var t=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0,s=0,m=0,y=0,G=0,M=0,
B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0,W=0,L=0,T=0,J=0;t=u-1088|0,u=t,Z(t,0,512),I=f<<1;i:{r:{e:{f:{if(f>>>0<=16)for(U=i[(e>>2)+1],G=i[a>>2],M=i[(a>>2)+
1],B=i[(a>>2)+2],E=i[(a>>2)+3],a=f<<4,P=a+t|0,y=f<<2,j=a+r|0,Q=f<<3,x=a-16>>>4>>>0<f>>>0;;){if(c>>>0>=U>>>0)break f;for(h=A&31,a=0;;){if(g=(a<<3)+e|0,l=i[(g>>2)+
1],l>>>0<c>>>0)break e;if(l=l-c|0,l>>>0<y>>>0)break r;if(k0(P,f,a,i[g>>2]+c|0,y),a=a+1|0,(b|0)==(a|0))break}if(f)for(a=1<<h,W=a&E,L=a&B,T=a&M,J=a&G,l=0,c=r;;){if(!x)
break i;if(h=l<<4,a=h+P|0,g=i[(a>>2)+3],d=i[(c>>2)+3],D=i[(a>>2)+2],s=i[(c>>2)+2],p=i[(a>>2)+1],v=i[(c>>2)+1],H=i[a>>2],m=i[c>>2],C=J?H^m:0,h=t+h|0,i[h>>2]=m^C,
m=T?p^v:0,i[(h>>2)+1]=v^m,v=s,s=L?s^D:0,i[(h>>2)+2]=v^s,v=h,h=W?g^d:0,i[(v>>2)+3]=h^d,i[a>>2]=C^H,i[(a>>2)+1]=m^p,i[(a>>2)+2]=s^D,i[(a>>2)+3]=h^g,l=l+1|0,a=c+16|
0,c=a,(a|0)==(j|0))break}a=i[(n>>2)+4360],c=i[(n>>2)+4359],i[(t>>2)+140]=c?3:2,a=c?a:0,i[(t>>2)+128]=a,i[(t>>2)+129]=a,i[(t>>2)+130]=a,i[(t>>2)+131]=a,A=A+1|0,i[(t>>
2)+132]=A,i[(t>>2)+133]=A,i[(t>>2)+134]=A,i[(t>>2)+135]=A,i[(t>>2)+136]=G>>>A,i[(t>>2)+137]=M>>>A,i[(t>>2)+138]=B>>>A,i[(t>>2)+139]=E>>>A,k[n+17434|0]==1&&(a=t+
576|0,Z(a,0,512),c=t+512|0,l=i0(n,K[(n>>2)+4348]<Q>>>0,b,c),F(l,c+32|0,2),$(l,a,I),A0(t,I,a,32)),c=t+512|0,a=i0(n,f>>>0<I>>>0,b,c),F(a,c+32|0,2),f0(a,t,I),$(a,r,
f),c=Y(f,A)<<2}u=u-16|0,I>>>0>32&&w(),w()}u=t+1088|0;return}u=u-16|0;e:{if(n=c>>>0<=l>>>0,n){if(n)break e;w()}w()}w()}u=u-16|0,l>>>0<y>>>0&&w(),w()}u=u-16|0,w()}
function t0(n,a,e,b,r){var f=0,t=0;if(r=r>>>2|0,r=a>>>0>r>>>0?r:a,r)for(t=((e&3)<<2)+n|0,a=0;n=(a<<2)+b|0,e=i[t+(a<<4)>>2],f=e&16711935,e=f<<24|f>>>8|(e<<8|e>>>
24)&16711935,o[n|0]=e,o[n+1|0]=e>>>8,o[n+2|0]=e>>>16,o[n+3|0]=e>>>24,a=a+1|0,(r|0)!=(a|0););}function M0(n,a,e,b,r,f){var t=0,c=0,l=0,h=0,A=0,v=0,I=0;c=u-41280|
0,u=c,R(c,i0(n,1,1,a),5696),F(c,a+32|0,2);i:{if(!k[n+17434|0]){s0(c,e,b);break i}for(;A=c+5696|0,l=A+(t<<4)|0,i[(l>>2)+2]=0,i[(l>>2)+3]=0,i[l>>2]=0,i[(l>>2)+1]=
0,t=t+1|0,(t|0)!=2176;);for(n=i0(n,1,1,a),F(n,a+32|0,2),$(n,A,b>>>2|0),t=0;n=(c+40512|0)+(t<<4)|0,i[(n>>2)+2]=0,i[(n>>2)+3]=0,i[n>>2]=0,i[(n>>2)+1]=0,t=t+1|0,(t|
0)!=48;);if(t=0,n=(b>>>0)/192|0,A=((Y(n,192)|0)!=(b|0))+n|0,!A)break i;for(a=2176,n=c+5696|0;;){if(b>>>0>=t>>>0){if(v=c+40512|0,h=b-t|0,l=(h>>>0>=192?192:h)>>>2|
0,k0(v,l,0,e+t|0,h),h=a>>>0<l>>>0,I=h?0:l,a=a-I|0,h=h?0:n,A0(v,l,h||16,h?l:0),f0(c,v,l),P0(c),n=(I<<4)+n|0,t=t+192|0,A=A-1|0,A)continue;break i}break}u=u-16|0;r:{
if(n=b>>>0>=t>>>0,n){if(n)break r;w()}w()}w()}$(c,r,f),u=c+41280|0}function i0(n,a,e,b){var r=0,f=0,t=0,c=0,l=0,h=0;return r=u-112|0,u=r,a=Y(a,5696)+n|0,i[(a>>2)+
65]=e,e=i[(n>>2)+4343],i[(r>>2)+10]=i[(n>>2)+4342],i[(r>>2)+11]=e,e=i[(n>>2)+4341],i[(r>>2)+8]=i[(n>>2)+4340],i[(r>>2)+9]=e,e=i[(n>>2)+4345],i[(r>>2)+12]=i[(n>>
2)+4344],i[(r>>2)+13]=e,e=i[(n>>2)+4347],i[(r>>2)+14]=i[(n>>2)+4346],i[(r>>2)+15]=e,e=i[(b>>2)+12],f=i[(b>>2)+5],i[(r>>2)+24]=i[(b>>2)+4],i[(r>>2)+25]=f,f=i[(b>>
2)+7],i[(r>>2)+26]=i[(b>>2)+6],i[(r>>2)+27]=f,f=O[b+34>>1],c=O[b+38>>1],l=O[b+42>>1],h=O[b+46>>1],t=i[(n>>2)+4337],i[r>>2]=i[(n>>2)+4336],i[(r>>2)+1]=t,t=i[(n>>
2)+4339],i[(r>>2)+2]=i[(n>>2)+4338],i[(r>>2)+3]=t,i[(r>>2)+6]=0,i[(r>>2)+7]=0,i[(r>>2)+4]=0,i[(r>>2)+5]=0,i[(r>>2)+16]=e,i[(r>>2)+17]=e,i[(r>>2)+18]=e,i[(r>>2)+
19]=e,n=i[(b>>2)+3],i[(r>>2)+22]=i[(b>>2)+2],i[(r>>2)+23]=n,n=i[(b>>2)+1],i[(r>>2)+20]=i[b>>2],i[(r>>2)+21]=n,n=i[(a>>2)+66],i[(a>>2)+67]=n,i[(a>>2)+68]=n,n=a+256|
0,f0(n,r,7),i[(a>>2)+67]=i[(a>>2)+68],i[r>>2]=f,i[(r>>2)+1]=c,i[(r>>2)+2]=l,i[(r>>2)+3]=h,F(n,r,2),i[(a>>2)+67]=i[(a>>2)+68],u=r+112|0,n}function F(n,a,e){var b=0,
r=0,f=0,t=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0;t=i[(n>>2)+4],b=t>>>2|0;i:{if(t>>>0<516){if(t>>>0>=508)break i;c=i[(a>>2)+1],l=i[(a>>2)+2],v=i[(a>>2)+3],b=(b<<4)+n|0,A=
i[(b>>2)+273],I=i[(b>>2)+274],g=i[(b>>2)+275],f=t<<3,r=-1>>>f^-1,h=i[a>>2],a=Y(e,24),h=h<<a,i[(b>>2)+272]=r&i[(b>>2)+272]|h>>>f,c=c<<a,i[(b>>2)+273]=r&A|c>>>f,l=
l<<a,i[(b>>2)+274]=r&I|l>>>f,A=r&g,r=v<<a,i[(b>>2)+275]=A|r>>>f,a=f&24^31,i[(b>>2)+276]=h<<1<<a,i[(b>>2)+277]=c<<1<<a,i[(b>>2)+278]=l<<1<<a,i[(b>>2)+279]=r<<1<<
a,i[(n>>2)+4]=e+t;return}u=u-16|0;r:{if(n=b>>>0<=128,n){if(n)break r;w()}w()}w()}u=u-16|0,128-b>>>0<2&&w(),w()}function f0(n,a,e){var b=0,r=0,f=0,t=0,c=0,l=0,h=0,
A=0,v=0,I=0,g=0,s=0,m=0;b=i[(n>>2)+4],r=b>>>2|0;i:{if(b>>>0<516){if(f=128-r|0,f>>>0<=e>>>0)break i;if(i[(n>>2)+4]=b+(e<<2),n=((r<<4)+n|0)+1088|0,r=b<<3&24,b=-1>>>
r^-1,f=i[n>>2]&b,l=b&i[(n>>2)+1],h=b&i[(n>>2)+2],A=b&i[(n>>2)+3],e)for(b=r^31;t=v<<4,c=t+a|0,I=i[(c>>2)+1],g=i[(c>>2)+2],s=i[(c>>2)+3],t=n+t|0,m=f,f=i[c>>2],i[t>>
2]=m|f>>>r,i[(t>>2)+1]=I>>>r|l,i[(t>>2)+2]=g>>>r|h,i[(t>>2)+3]=s>>>r|A,f=f<<1<<b,l=I<<1<<b,h=g<<1<<b,A=s<<1<<b,v=v+1|0,(v|0)!=(e|0););n=n+(e<<4)|0,i[n>>2]=f,i[(n>>
2)+1]=l,i[(n>>2)+2]=h,i[(n>>2)+3]=A;return}u=u-16|0;r:{if(n=r>>>0<=128,n){if(n)break r;w()}w()}w()}u=u-16|0,f>>>0<e+1>>>0&&w(),w()}function $(n,a,e){var b=0,r=0,
f=0,t=0,c=0,l=0,h=0,A=0;r=i[(n>>2)+4],f=r>>>2|0;i:{if(r>>>0<512){if(c=n+1088|0,b=c+(f<<4)|0,h=i[(b>>2)+1],l=i[(b>>2)+2],A=i[(b>>2)+3],t=r<<3,r=-1>>>t^-1,t=31<<(t&
24^24),i[b>>2]=r&i[b>>2]|t,i[(b>>2)+1]=t|r&h,i[(b>>2)+2]=t|r&l,i[(b>>2)+3]=t|r&A,r=f,b=f+1|0,f=b&7?(b&248)+8|0:b,r>>>0>=f>>>0|f>>>0>=129)break i;if(r=c+(f<<4)|0,
(b|0)!=(f|0))for(b=c+(b<<4)|0;i[(b>>2)+2]=0,i[(b>>2)+3]=0,i[b>>2]=0,i[(b>>2)+1]=0,b=b+16|0,(r|0)!=(b|0););for(b=r-12|0,t=i[b>>2],c=r-8|0,h=i[c>>2],l=r-4|0,A=i[l>>
2],r=r-16|0,i[r>>2]=i[r>>2]|128,i[b>>2]=t|128,i[c>>2]=h|128,i[l>>2]=A|128,b=0;E0(n,b,f,a,e),b=b+1|0,b>>>0<K[(n>>2)+1];);i[(n>>2)+4]=i[(n>>2)+3];return}u=u-16|0,
w()}u=u-16|0;i:{r:{if(b>>>0<=128){if(f>>>0>128)break r;if(b>>>0<=f>>>0)break i;w()}w()}w()}w()}function Z0(n){n=n|0;var a=0,e=0;a=u-512|0,u=a;i:{if(n=n+3&-4,n>>>
0<65537){if(Z(a,0,512),e=n+7>>>2&65534,e>>>0>=33)break i;$(203776,a,e),t0(a,e,0,3072,n),u=a+512|0;return}u=u-16|0,n>>>0>65536&&w(),w()}u=u-16|0,e>>>0>32&&w(),w()}
function L0(n,a){n=n|0,a=a|0;var e=0,b=0,r=0,f=0,t=0,c=0,l=0,h=0,A=0;c=u+-64|0,u=c;i:{r:{e:{f:{a:{if(n>>>0<4097){if(a>>>0>=131073)break a;if(r=3,l=k[2721],l>>>0>
2||(b=k[2722],b>>>0>2)||(f=k[2725],e=k[2724],t=(f+(e>>>2|0)|0)-4|0,t>>>0>5|e&7|f>>>0>1))break e;r=(t<<2)+1849|0,f=k[r|0],t=k[r+1|0],h=k[r+2|0],A=k[r+3|0],r=3;n:
switch(l|0){case 0:if((b|0)==2||k[2723]|(b|0)!=2)break e;break f;case 1:break n;default:break e}if((b|0)==2)break f;break e}u=u-16|0,n>>>0>4096&&w(),w()}u=u-16|
0,a>>>0>131072&&w(),w()}if(!l||(R(2776,2720,40),r=2,b=e<<1,(b|0)!=(n|0))||(r=1,(Y(e,Y(h+1|0,A)+1|0)+Y(t,Y(e,f+(b|3)|0))|0)!=(a|0)))break e;if(a>>>0<e>>>0)break r;
r=0,i[690]=14,i[691]=(Y(h,A)+7>>>3)+(Y(f,t-1|0)+7>>>3)+(f+7>>>3),i[692]=0,i[693]=0,B0(c,68608,e);f:{a:{if(a=i[692],a>>>0<257){if(b=256-a|0,b>>>0<64)break a;R(a+
2816|0,c,64),i[692]=a- -64;break f}break i}u=u-16|0,b>>>0<64&&w(),w()}f:{a:{if(a=i[692],a>>>0<257){if(b=256-a|0,b>>>0<e>>>0)break a;e&&R(a+2816|0,72704,e),i[692]=
a+e;break f}break i}u=u-16|0,e>>>0>b>>>0&&w(),w()}b=e+68608|0,n=n-e|0;f:{a:{if(a=i[692],a>>>0<257){if(e=256-a|0,e>>>0<n>>>0)break a;n&&R(a+2816|0,b,n),i[692]=n+
a;break f}break i}u=u-16|0,n>>>0>e>>>0&&w(),w()}}return u=c- -64|0,r|0}u=u-16|0,a>>>0<e>>>0&&w(),w()}u=u-16|0;i:{if(n=a>>>0<=256,n){if(n)break i;w()}w()}w()}function B0(n,a,e){
var b=0;b=u+-64|0,u=b,Z(b,0,64);i:{if(e>>>0<65){if(e&&R(b,a,e),(e|0)!=64)break i;u=u-16|0,w()}u=u-16|0,e>>>0>64&&w(),w()}o[e+b|0]=31,o[(e|31)+b|0]=128,R(n,b,64),
u=b- -64|0}function V0(n){return n=n|0,i[50950]=0,i[50951]=0,i[50944]=n,i[50945]=4,i[50946]=0,i[50947]=0,i[50948]=0,i[50945]=1,n-13>>>0<2|0}function T0(n){n=n|0,
n>>>0>=65537&&(u=u-16|0,n>>>0>65536&&w(),w()),s0(203776,3072,n)}function s0(n,a,e){var b=0,r=0,f=0,t=0,c=0,l=0;if(f=u-16|0,u=f,e)for(;;){if(c=e>>>0>=192?192:e,r=
c&252,t=r+a|0,b=a,r)for(;r=k[b|0]|k[b+1|0]<<8|(k[b+2|0]<<16|k[b+3|0]<<24),l=r&16711935,r=l<<24|l>>>8|(r<<8|r>>>24)&16711935,i[f>>2]=r,i[(f>>2)+1]=r,i[(f>>2)+2]=
r,i[(f>>2)+3]=r,f0(n,f,1),b=b+4|0,(t|0)!=(b|0););if(e=e-c|0,b=c&3,b)for(r=b+t|0;b=k[t|0],i[f>>2]=b,i[(f>>2)+1]=b,i[(f>>2)+2]=b,i[(f>>2)+3]=b,F(n,f,1),b=t+1|0,t=
b,(b|0)!=(r|0););if(a=a+c|0,P0(n),!e)break}u=f+16|0}function R0(){return 2720}function E0(n,a,e,b,r){var f=0,t=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0,s=0,m=0,y=0,G=0,M=0,
B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0,W=0,L=0,T=0,J=0,X=0,S=0,z=0,N=0;f=u-176|0,u=f;i:{r:{e:{if(e>>>0<129){if(T=n+3136|0,s=a&3,t=((s<<6)+n|0)+32|0,a=n+
1088|0,!b)break e;R(f,t,64);f:{a:{if(i[n>>2]!=13){if(n=e<<4&3968,n)for(n=n+a|0;v0(a,8,s,f),a0(T,f,4),a=a+128|0,(n|0)!=(a|0););break a}if(n=i[(n>>2)+4],i[(f>>2)+
20]=0,i[(f>>2)+21]=0,i[(f>>2)+22]=0,i[(f>>2)+23]=0,i[(f>>2)+40]=0,i[(f>>2)+41]=0,i[(f>>2)+42]=0,i[(f>>2)+43]=0,n>>>0>511)break f;if(t=i[(f>>2)+43],e=n>>>2|0,n=(e<<
4)+a|0,i[(n>>2)+2]=i[(f>>2)+42],i[(n>>2)+3]=t,t=i[(f>>2)+41],i[n>>2]=i[(f>>2)+40],i[(n>>2)+1]=t,(e|0)==127)break i;for(t=i[(f>>2)+43],i[(n>>2)+6]=i[(f>>2)+42],i[(n>>
2)+7]=t,t=i[(f>>2)+41],i[(n>>2)+4]=i[(f>>2)+40],i[(n>>2)+5]=t,v0(a,e+2|0,s,f),R(f- -64|0,f,64),a0(T,f,(e|0)==8?2:4);n=c<<4,a=n+(f- -64|0)|0,t=k[a+1|0],h=k[a+2|0],
A=k[a+3|0],l=k[a+4|0],v=k[a+5|0],I=k[a+6|0],g=k[a+7|0],m=k[a+8|0],y=k[a+9|0],G=k[a+10|0],M=k[a+11|0],B=k[a+12|0],E=k[a+13|0],P=k[a+14|0],d=k[a+15|0],n=n+f|0,D=k[n+
1|0],p=k[n+2|0],H=k[n+3|0],C=k[n+4|0],U=k[n+5|0],j=k[n+6|0],L=k[n+7|0],Q=k[n+8|0],x=k[n+9|0],W=k[n+10|0],J=k[n+11|0],X=k[n+12|0],S=k[n+13|0],z=k[n+14|0],N=k[n+15|
0],o[n|0]=k[n|0]^k[a|0],o[n+1|0]=t^D,o[n+2|0]=h^p,o[n+3|0]=A^H,o[n+4|0]=l^C,o[n+5|0]=v^U,o[n+6|0]=I^j,o[n+7|0]=g^L,o[n+8|0]=m^Q,o[n+9|0]=y^x,o[n+10|0]=G^W,o[n+11|
0]=M^J,o[n+12|0]=B^X,o[n+13|0]=E^S,o[n+14|0]=P^z,o[n+15|0]=d^N,n=c+1|0,c=n,(n|0)!=4;);if((e|0)==8)break a;n=i[(f>>2)+6],a=i[(f>>2)+7],e=i[(f>>2)+8],c=i[(f>>2)+9],
t=i[(f>>2)+12],h=i[(f>>2)+13],A=i[(f>>2)+3],i[f>>2]=i[(f>>2)+2],i[(f>>2)+1]=A,i[(f>>2)+2]=n,i[(f>>2)+3]=a,i[(f>>2)+4]=e,i[(f>>2)+5]=c,i[(f>>2)+6]=t,i[(f>>2)+7]=
h}if(i[(f>>2)+34]=0,i[(f>>2)+35]=0,i[(f>>2)+32]=0,i[(f>>2)+33]=0,!r)break r;for(L=(r<<4)+b|0,A=0;;){if(!A|A&7||a0(T,f,4),Q=A&3,!Q){for(i[(f>>2)+16]=1888,n=(A<<2&
16)+f|0,r=i[(n>>2)+1],c=i[(n>>2)+2],t=i[(n>>2)+3],e=i[(f>>2)+16],I=k[e+177|0],g=k[e+178|0],m=k[e+179|0],y=k[e+180|0],G=k[e+181|0],M=k[e+182|0],B=k[e+183|0],E=k[e+
184|0],P=k[e+185|0],d=k[e+186|0],D=k[e+187|0],p=k[e+188|0],H=k[e+189|0],C=k[e+190|0],U=k[e+191|0],x=k[e+176|0],h=i[n>>2],o[f+64|0]=x&h,o[f+65|0]=I&h>>>8,o[f+66|
0]=g&h>>>16,o[f+67|0]=m&h>>>24,o[f+68|0]=r&y,o[f+69|0]=G&r>>>8,o[f+70|0]=M&r>>>16,o[f+71|0]=B&r>>>24,o[f+72|0]=c&E,o[f+73|0]=P&c>>>8,o[f+74|0]=d&c>>>16,o[f+75|0]=
D&c>>>24,o[f+76|0]=t&p,o[f+77|0]=H&t>>>8,o[f+78|0]=C&t>>>16,o[f+79|0]=U&t>>>24,n=f+144|0,v=e+32|0,j=f- -64|0,l=0,a=u-16|0,i[(a>>2)+2]=0,i[(a>>2)+3]=0,i[a>>2]=0,
i[(a>>2)+1]=0;W=k[l+j|0],W>>>0<16&&(o[a+l|0]=k[v+W|0]),l=l+1|0,(l|0)!=16;);for(l=i[(a>>2)+3],v=i[(a>>2)+2],o[n+8|0]=v,o[n+9|0]=v>>>8,o[n+10|0]=v>>>16,o[n+11|0]=
v>>>24,o[n+12|0]=l,o[n+13|0]=l>>>8,o[n+14|0]=l>>>16,o[n+15|0]=l>>>24,l=i[(a>>2)+1],a=i[a>>2],o[n|0]=a,o[n+1|0]=a>>>8,o[n+2|0]=a>>>16,o[n+3|0]=a>>>24,o[n+4|0]=l,
o[n+5|0]=l>>>8,o[n+6|0]=l>>>16,o[n+7|0]=l>>>24,o[f+64|0]=x&h>>>4,o[f+65|0]=I&h>>>12,o[f+66|0]=g&h>>>20,o[f+67|0]=m&h>>>28,o[f+68|0]=y&r>>>4,o[f+69|0]=G&r>>>12,o[f+
70|0]=M&r>>>20,o[f+71|0]=B&r>>>28,o[f+72|0]=E&c>>>4,o[f+73|0]=P&c>>>12,o[f+74|0]=d&c>>>20,o[f+75|0]=D&c>>>28,o[f+76|0]=p&t>>>4,o[f+77|0]=H&t>>>12,o[f+78|0]=C&t>>>
20,o[f+79|0]=U&t>>>28,a=f+160|0,r=e+48|0,n=0,e=u-16|0,i[(e>>2)+2]=0,i[(e>>2)+3]=0,i[e>>2]=0,i[(e>>2)+1]=0;c=k[n+j|0],c>>>0<16&&(o[n+e|0]=k[r+c|0]),n=n+1|0,(n|0)!=
16;);for(n=a,a=i[(e>>2)+3],r=i[(e>>2)+2],o[n+8|0]=r,o[n+9|0]=r>>>8,o[n+10|0]=r>>>16,o[n+11|0]=r>>>24,o[n+12|0]=a,o[n+13|0]=a>>>8,o[n+14|0]=a>>>16,o[n+15|0]=a>>>
24,a=i[(e>>2)+1],e=i[e>>2],o[n|0]=e,o[n+1|0]=e>>>8,o[n+2|0]=e>>>16,o[n+3|0]=e>>>24,o[n+4|0]=a,o[n+5|0]=a>>>8,o[n+6|0]=a>>>16,o[n+7|0]=a>>>24,l=k[f+144|0]^k[f+160|
0]|(k[f+145|0]^k[f+161|0])<<8|(k[f+146|0]^k[f+162|0])<<16|(k[f+147|0]^k[f+163|0])<<24,v=k[f+148|0]^k[f+164|0]|(k[f+149|0]^k[f+165|0])<<8|(k[f+150|0]^k[f+166|0])<<
16|(k[f+151|0]^k[f+167|0])<<24,I=k[f+152|0]^k[f+168|0]|(k[f+153|0]^k[f+169|0])<<8|(k[f+154|0]^k[f+170|0])<<16|(k[f+155|0]^k[f+171|0])<<24,g=k[f+156|0]^k[f+172|0]|
(k[f+157|0]^k[f+173|0])<<8|(k[f+158|0]^k[f+174|0])<<16|(k[f+159|0]^k[f+175|0])<<24,c=0,a=0,e=0,r=0,t=0;n=c<<3,h=24-n|0,a=(l>>>h&255)<<n|a,e=(v>>>h&255)<<n|e,r=(I>>>
h&255)<<n|r,t=(g>>>h&255)<<n|t,n=c+1|0,c=n,(n|0)!=4;);i[(f>>2)+32]=a,i[(f>>2)+33]=e,i[(f>>2)+34]=r,i[(f>>2)+35]=t}if(A=A+1|0,i[(s<<2)+b>>2]=i[(f+128|Q<<2)>>2],n=
b+16|0,b=n,(n|0)==(L|0))break}break r}break i}u=u-16|0,e>>>0>128&&w(),w()}e:{if(!(i[(n>>2)+6]|i[(n>>2)+7])){f:{if(!s){if(e>>>0<16)break i;if(r=i[(n>>2)+332],b=f-
-64|0,Z(b,0,64),r=r?256:128,r)for(r=a+r|0;v0(a,8,0,b),a0(2080,b,4),a=a+128|0,(r|0)!=(a|0););for(c=3136;b=k[f+65|0],r=k[f+66|0],h=k[f+67|0],A=k[f+68|0],l=k[f+69|
0],v=k[f+70|0],I=k[f+71|0],g=k[f+72|0],m=k[f+73|0],y=k[f+74|0],G=k[f+75|0],M=k[f+76|0],B=k[f+77|0],E=k[f+78|0],P=k[f+79|0],d=k[f+80|0],D=k[f+81|0],p=k[f+82|0],H=
k[f+83|0],C=k[f+84|0],U=k[f+85|0],j=k[f+86|0],L=k[f+87|0],Q=k[f+88|0],x=k[f+89|0],W=k[f+90|0],J=k[f+91|0],X=k[f+92|0],S=k[f+93|0],z=k[f+94|0],N=k[f+95|0],a=n+c|
0,o[a|0]=k[f+64|0]^83,o[a+1|0]=b^83,o[a+2|0]=r^83,o[a+3|0]=h^83,o[a+4|0]=A^83,o[a+5|0]=l^83,o[a+6|0]=v^83,o[a+7|0]=I^83,o[a+8|0]=g^83,o[a+9|0]=m^83,o[a+10|0]=y^
83,o[a+11|0]=G^83,o[a+12|0]=M^83,o[a+13|0]=B^83,o[a+14|0]=E^83,o[a+15|0]=P^83,o[a+16|0]=d^83,o[a+17|0]=D^83,o[a+18|0]=p^83,o[a+19|0]=H^83,o[a+20|0]=C^83,o[a+21|
0]=U^83,o[a+22|0]=j^83,o[a+23|0]=L^83,o[a+24|0]=Q^83,o[a+25|0]=x^83,o[a+26|0]=W^83,o[a+27|0]=J^83,o[a+28|0]=X^83,o[a+29|0]=S^83,o[a+30|0]=z^83,o[a+31|0]=N^83,a0(
2080,f- -64|0,4),c=c+32|0,(c|0)!=3776;);break f}if(e>>>0<=15)break e}e=e-16|0,Z(t,0,64),a=n+1344|0}if(n=e<<4&3968,n)for(n=n+a|0;v0(a,8,s,t),a0(T,t,4),a=a+128|0,
(n|0)!=(a|0););break r}u=u-16|0;e:{if(n=e>>>0>=16,n){if(n)break e;w()}w()}w()}u=f+176|0;return}u=u-16|0,w()}function v0(n,a,e,b){var r=0,f=0,t=0,c=0,l=0,h=0,A=0,
v=0,I=0,g=0,s=0,m=0,y=0,G=0,M=0,B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0,W=0,L=0,T=0,J=0,X=0,S=0,z=0,N=0,n0=0,b0=0,o0=0,c0=0,u0=0,l0=0,d0=0,D0=0,p0=0,H0=0,
Y0=0,C0=0,U0=0;if(r=u-48|0,u=r,a=a>>>2|0,a)for(x=a>>>0>=4?4:a,W=e<<2;;){for(i[(r>>2)+8]=1888,c=i[(r>>2)+8],a=((Q<<6)+n|0)+W|0,l=i[a>>2],y=i[(a>>2)+4],s=i[(a>>2)+
8],f=i[(a>>2)+12],m=0,e=0,h=0,A=0,v=0;g=m<<3,a=24-g|0,e=(l>>>a&255)<<g|e,h=(y>>>a&255)<<g|h,A=(s>>>a&255)<<g|A,v=(f>>>a&255)<<g|v,a=m+1|0,m=a,(a|0)!=4;);for(G=k[c+
177|0],M=k[c+178|0],B=k[c+179|0],E=k[c+180|0],P=k[c+181|0],d=k[c+182|0],D=k[c+183|0],p=k[c+184|0],H=k[c+185|0],C=k[c+186|0],U=k[c+187|0],j=k[c+188|0],g=k[c+189|
0],m=k[c+190|0],l=k[c+191|0],s=k[c+176|0],o[r+32|0]=s&e,o[r+33|0]=G&e>>>8,o[r+34|0]=M&e>>>16,o[r+35|0]=B&e>>>24,o[r+36|0]=h&E,o[r+37|0]=P&h>>>8,o[r+38|0]=d&h>>>
16,o[r+39|0]=D&h>>>24,o[r+40|0]=A&p,o[r+41|0]=H&A>>>8,o[r+42|0]=C&A>>>16,o[r+43|0]=U&A>>>24,o[r+44|0]=v&j,o[r+45|0]=g&v>>>8,o[r+46|0]=m&v>>>16,o[r+47|0]=l&v>>>24,
y=r+32|0,I=0,a=u-16|0,i[(a>>2)+2]=0,i[(a>>2)+3]=0,i[a>>2]=0,i[(a>>2)+1]=0;f=k[I+y|0],f>>>0<16&&(o[a+I|0]=k[f+c|0]),I=I+1|0,(I|0)!=16;);for(I=i[(a>>2)+3],f=i[(a>>
2)+2],o[r+8|0]=f,o[r+9|0]=f>>>8,o[r+10|0]=f>>>16,o[r+11|0]=f>>>24,o[r+12|0]=I,o[r+13|0]=I>>>8,o[r+14|0]=I>>>16,o[r+15|0]=I>>>24,f=i[(a>>2)+1],a=i[a>>2],o[r|0]=a,
o[r+1|0]=a>>>8,o[r+2|0]=a>>>16,o[r+3|0]=a>>>24,o[r+4|0]=f,o[r+5|0]=f>>>8,o[r+6|0]=f>>>16,o[r+7|0]=f>>>24,o[r+32|0]=s&e>>>4,o[r+33|0]=G&e>>>12,o[r+34|0]=M&e>>>20,
o[r+35|0]=B&e>>>28,o[r+36|0]=E&h>>>4,o[r+37|0]=P&h>>>12,o[r+38|0]=d&h>>>20,o[r+39|0]=D&h>>>28,o[r+40|0]=p&A>>>4,o[r+41|0]=H&A>>>12,o[r+42|0]=C&A>>>20,o[r+43|0]=
U&A>>>28,o[r+44|0]=j&v>>>4,o[r+45|0]=g&v>>>12,o[r+46|0]=m&v>>>20,o[r+47|0]=l&v>>>28,e=r+16|0,s=c+16|0,a=0,l=u-16|0,f=l,i[(f>>2)+2]=0,i[(f>>2)+3]=0,i[f>>2]=0,i[(f>>
2)+1]=0;f=k[a+y|0],f>>>0<16&&(o[a+l|0]=k[f+s|0]),a=a+1|0,(a|0)!=16;);if(f=i[(l>>2)+3],a=i[(l>>2)+2],o[e+8|0]=a,o[e+9|0]=a>>>8,o[e+10|0]=a>>>16,o[e+11|0]=a>>>24,
o[e+12|0]=f,o[e+13|0]=f>>>8,o[e+14|0]=f>>>16,o[e+15|0]=f>>>24,f=i[(l>>2)+1],a=i[l>>2],o[e|0]=a,o[e+1|0]=a>>>8,o[e+2|0]=a>>>16,o[e+3|0]=a>>>24,o[e+4|0]=f,o[e+5|0]=
f>>>8,o[e+6|0]=f>>>16,o[e+7|0]=f>>>24,L=k[r+1|0],T=k[r+17|0],J=k[r+2|0],X=k[r+18|0],S=k[r+3|0],z=k[r+19|0],N=k[r+4|0],n0=k[r+20|0],b0=k[r+5|0],o0=k[r+21|0],c0=k[r+
6|0],u0=k[r+22|0],l0=k[r+7|0],d0=k[r+23|0],D0=k[r+8|0],p0=k[r+24|0],H0=k[r+9|0],Y0=k[r+25|0],C0=k[r+10|0],U0=k[r+26|0],c=k[r+11|0],h=k[r+27|0],A=k[r+12|0],v=k[r+
28|0],I=k[r+13|0],G=k[r+29|0],M=k[r+14|0],B=k[r+30|0],E=k[r+15|0],P=k[r+31|0],t=(Q<<4)+b|0,d=k[t+1|0],D=k[t+2|0],p=k[t+3|0],H=k[t+4|0],C=k[t+5|0],U=k[t+6|0],j=k[t+
7|0],g=k[t+8|0],m=k[t+9|0],l=k[t+10|0],y=k[t+11|0],s=k[t+12|0],f=k[t+13|0],e=k[t+14|0],a=k[t+15|0],o[t|0]=k[t|0]^(k[r|0]^k[r+16|0]),o[t+1|0]=L^T^d,o[t+2|0]=J^X^
D,o[t+3|0]=S^z^p,o[t+4|0]=N^n0^H,o[t+5|0]=b0^o0^C,o[t+6|0]=c0^u0^U,o[t+7|0]=l0^d0^j,o[t+8|0]=D0^p0^g,o[t+9|0]=H0^Y0^m,o[t+10|0]=C0^U0^l,o[t+11|0]=c^h^y,o[t+12|0]=
A^v^s,o[t+13|0]=I^G^f,o[t+14|0]=M^B^e,o[t+15|0]=E^P^a,a=Q+1|0,Q=a,(a|0)==(x|0))break}u=r+48|0}function a0(n,a,e){var b=0,r=0,f=0,t=0,c=0,l=0,h=0,A=0,v=0,I=0,g=0,
s=0,m=0,y=0,G=0,M=0,B=0,E=0,P=0,d=0,D=0,p=0,H=0,C=0,U=0,j=0,Q=0,x=0;for(r=u-32|0,i[r>>2]=1888,P=e<<1,H=e-1|0;;){for(C=(Y(P,E)<<4)+n|0,h=0;f=((h&H)<<4)+a|0,A=k[f|
0],c=k[f+1|0],t=k[f+2|0],l=k[f+3|0],I=k[f+4|0],v=k[f+5|0],g=k[f+6|0],s=k[f+7|0],m=k[f+8|0],y=k[f+9|0],G=k[f+10|0],M=k[f+11|0],B=k[f+12|0],d=k[f+13|0],D=k[f+14|0],
p=k[f+15|0],b=(h<<4)+C|0,U=i[b>>2],j=i[(b>>2)+1],Q=i[(b>>2)+2],x=i[(b>>2)+3],i[r>>2]=0,i[(r>>2)+1]=0,i[(r>>2)+2]=0,i[(r>>2)+3]=0,i[(r>>2)+4]=0,i[(r>>2)+5]=0,i[(r>>
2)+6]=0,i[(r>>2)+7]=0,b=k[A+1566|0],o[r|0]=k[A+1310|0],o[r+16|0]=b,b=k[v+1566|0],o[r+1|0]=k[v+1310|0],o[r+17|0]=b,b=k[G+1566|0],o[r+2|0]=k[G+1310|0],o[r+18|0]=b,
b=k[p+1566|0],o[r+3|0]=k[p+1310|0],o[r+19|0]=b,b=k[I+1566|0],o[r+4|0]=k[I+1310|0],o[r+20|0]=b,b=k[y+1566|0],o[r+5|0]=k[y+1310|0],o[r+21|0]=b,b=k[D+1566|0],o[r+6|
0]=k[D+1310|0],o[r+22|0]=b,b=k[l+1566|0],o[r+7|0]=k[l+1310|0],o[r+23|0]=b,b=k[m+1566|0],o[r+8|0]=k[m+1310|0],o[r+24|0]=b,b=k[d+1566|0],o[r+9|0]=k[d+1310|0],o[r+
25|0]=b,b=k[t+1566|0],o[r+10|0]=k[t+1310|0],o[r+26|0]=b,b=k[s+1566|0],o[r+11|0]=k[s+1310|0],o[r+27|0]=b,b=k[B+1566|0],o[r+12|0]=k[B+1310|0],o[r+28|0]=b,b=k[c+1566|
0],o[r+13|0]=k[c+1310|0],o[r+29|0]=b,b=k[g+1566|0],o[r+14|0]=k[g+1310|0],o[r+30|0]=b,b=k[M+1566|0],o[r+15|0]=k[M+1310|0],o[r+31|0]=b,b=i[(r>>2)+1],A=i[(r>>2)+2],
c=i[(r>>2)+3],I=i[(r>>2)+5],v=i[(r>>2)+6],g=i[(r>>2)+7],t=i[r>>2],l=i[(r>>2)+4]^(t<<24|t>>>8),i[f>>2]=(l<<24|l>>>8)^(t<<8|t>>>24)^U^l,t=I^(b<<24|b>>>8),i[(f>>2)+
1]=(t<<24|t>>>8)^(b<<8|b>>>24)^j^t,b=v^(A<<24|A>>>8),i[(f>>2)+2]=(b<<24|b>>>8)^(A<<8|A>>>24)^Q^b,b=f,f=g^(c<<24|c>>>8),i[(b>>2)+3]=(f<<24|f>>>8)^(c<<8|c>>>24)^x^
f,h=h+1|0,(P|0)!=(h|0););if(t=i[(a>>2)+2],v=i[(a>>2)+3],f=i[(a>>2)+4],h=i[(a>>2)+5],l=i[(a>>2)+6],g=i[(a>>2)+7],b=i[(a>>2)+1],i[a>>2]=i[a>>2],i[(a>>2)+1]=f,A=b,
i[(a>>2)+2]=b,c=h,i[(a>>2)+3]=c,i[(a>>2)+4]=t,i[(a>>2)+5]=l,i[(a>>2)+6]=v,(e|0)==4&&(t=i[(a>>2)+8],f=i[(a>>2)+9],s=i[(a>>2)+10],m=i[(a>>2)+11],l=i[(a>>2)+12],h=
i[(a>>2)+13],y=i[(a>>2)+14],G=i[(a>>2)+15],I=i[a>>2],b=i[(a>>2)+1],M=i[(a>>2)+5],B=i[(a>>2)+4],i[(a>>2)+12]=B,i[(a>>2)+13]=s,i[(a>>2)+14]=M,i[(a>>2)+15]=y,i[a>>
2]=v,i[(a>>2)+1]=m,i[(a>>2)+2]=g,i[(a>>2)+3]=G,i[(a>>2)+4]=t,i[(a>>2)+5]=I,i[(a>>2)+6]=l,i[(a>>2)+7]=b,i[(a>>2)+8]=f,i[(a>>2)+9]=A,i[(a>>2)+10]=h,i[(a>>2)+11]=c),
E=E+1|0,(E|0)==5)break}}function P0(n){var a=0,e=0,b=0,r=0,f=0,t=0,c=0;i:{if(a=i[(n>>2)+4],e=a>>>2|0,b=e&1073741816,b){for(a=0;E0(n,a,b,0,a),a=a+1|0,a>>>0<K[(n>>
2)+1];);for(c=e&7,t=n+1088|0,a=0;;){if(e=a+b|0,e>>>0>=128)break i;if(e=t+(e<<4)|0,f=i[(e>>2)+3],r=t+(a<<4)|0,i[(r>>2)+2]=i[(e>>2)+2],i[(r>>2)+3]=f,f=i[(e>>2)+1],
i[r>>2]=i[e>>2],i[(r>>2)+1]=f,e=(a|0)==(c|0),a=a+1|0,!!e)break}a=b<<2,b=i[(n>>2)+7],e=i[(n>>2)+6]+a|0,b=b+(a>>>0>e>>>0)|0,i[(n>>2)+6]=e,i[(n>>2)+7]=b,a=i[(n>>2)+
4]-a|0,i[(n>>2)+4]=a}i[(n>>2)+2]=a,i[(n>>2)+3]=a;return}u=u-16|0,w()}r0=k,j0(q);function $0(){return V.byteLength>>16}return{memory:Object.create(Object.prototype,
{grow:{},buffer:{get:function(){return V}}}),check:W0,finish:Z0,plan:L0,start:V0,update:T0,window:R0}}return Q0({})}
